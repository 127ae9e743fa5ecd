{ Takes all of the largest heap, but leaves one stone in it if only two heaps are left. }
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
  Heap, Largest, HeapsLeft, Take: Integer;
begin
  Heaps := Text.Split(' ');
  Largest := 0;
  HeapsLeft := 0;
  for Heap := 0 to High(Heaps) do
  begin
    if StrToInt(Heaps[Heap]) > 0 then Inc(HeapsLeft);
    if StrToInt(Heaps[Heap]) > StrToInt(Heaps[Largest]) then Largest := Heap;
  end;
  Take := StrToInt(Heaps[Largest]);
  if (HeapsLeft = 2) and (Take > 1) then Dec(Take);
  Result := IntToStr(Largest + 1) + ' ' + IntToStr(Take);
end;

end.
