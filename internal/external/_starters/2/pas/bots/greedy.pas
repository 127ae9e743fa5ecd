{ Takes all of the largest heap. }
unit player;

{$mode objfpc}{$H+}

interface

type
  TPlayer = class
    const Name = 'Greedy';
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
  Heaps: TStringArray;
  Heap, Largest: Integer;
begin
  Heaps := Text.Split(' ');
  Largest := 0;
  for Heap := 1 to High(Heaps) do
    if StrToInt(Heaps[Heap]) > StrToInt(Heaps[Largest]) then Largest := Heap;
  Result := IntToStr(Largest + 1) + ' ' + Heaps[Largest];
end;

end.
