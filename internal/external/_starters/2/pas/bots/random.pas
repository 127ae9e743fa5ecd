{ Takes some stones from any heap. }
unit player;

{$mode objfpc}{$H+}

interface

type
  TPlayer = class
    const Name = 'Random';
    procedure ReceiveLine(const Line: string);
    function PlayTurn(Millis: Integer; const Text: string): string;
  end;

implementation

uses SysUtils;

procedure TPlayer.ReceiveLine(const Line: string);
begin
end;

function TPlayer.PlayTurn(Millis: Integer; const Text: string): string;
var
  Character: Char;
  Heaps: TStringArray;
  Heap, Stones: Integer;
begin
  RandSeed := 0; { made of the text, so that a seed repeats a whole match }
  for Character in Text do
    RandSeed := (31 * RandSeed + Ord(Character)) mod 1000003;
  Heaps := Text.Split(' ');
  repeat
    Heap := Random(Length(Heaps));
    Stones := StrToInt(Heaps[Heap]);
  until Stones > 0;
  Result := IntToStr(Heap + 1) + ' ' + IntToStr(1 + Random(Stones));
end;

end.
