{ Opens any box that may have the prize. }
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
  First, Last: Integer;
begin
  RandSeed := 0; { made of the text, so that a seed repeats a whole match }
  for Character in Text do
    RandSeed := (31 * RandSeed + Ord(Character)) mod 1000003;
  SScanf(Text, '%d %d', [@First, @Last]);
  Result := IntToStr(First + Random(Last - First + 1));
end;

end.
