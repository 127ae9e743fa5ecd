{ The referee: it knows the rules, and Turnir does the rest. }
program referee;

{$mode objfpc}{$H+}

uses Math, SysUtils;

const
  MostStones = 9;

var
  Heaps: array of Integer;

procedure Say(const Line: string);
begin
  WriteLn(Line);
  Flush(Output);
end;

function Hear: TStringArray;
var
  Line: string;
begin
  ReadLn(Line);
  Result := Line.Split(' ', TStringSplitOptions.ExcludeEmpty);
end;

{ Returns 0 for a word that is no number, or too long a one. }
function Number(const Digits: string): Integer;
begin
  Result := 0;
  if Length(Digits) <= 6 then Result := StrToIntDef(Digits, 0);
end;

{ Adds one step to the replay. }
procedure Draw(const Caption: string);
var
  Stones: Integer;
begin
  for Stones in Heaps do
    Say('show ' + StringOfChar('#', Stones) + StringOfChar('.', MostStones - Stones));
  Say('frame ' + Caption);
end;

{ Plays one turn, and returns whether the game goes on. }
function PlayTurn(Seat: Integer): Boolean;
var
  Stones, Heap, Count: Integer;
  Words: TStringArray;
begin
  Write('ask ', Seat);
  for Stones in Heaps do Write(' ', Stones);
  Say('');
  { A bot may answer anything at all, so check the form before you use it. }
  Words := Hear;
  if Length(Words) <> 4 then
  begin
    Say(Format('illegal %d Answer with two numbers: a heap, and how many stones to take.', [Seat]));
    Exit(False);
  end;
  Heap := Number(Words[2]);
  Count := Number(Words[3]);
  if not InRange(Heap, 1, Length(Heaps)) or not InRange(Count, 1, Heaps[Heap - 1]) then
  begin
    Say(Format('illegal %d It cannot take %s from heap %s.', [Seat, Words[3], Words[2]]));
    Exit(False);
  end;
  Dec(Heaps[Heap - 1], Count);
  Draw(Format('Player %d takes %d from heap %d', [Seat, Count, Heap]));
  Result := MaxIntValue(Heaps) > 0;
  if not Result then Say(Format('end %d Player %d has taken the last stone.', [Seat, Seat]));
end;

var
  Words: TStringArray;
  I, Seat: Integer;
begin
  repeat
    Words := Hear;
    { All chance must come from the seed. }
    if Words[0] = 'seed' then RandSeed := StrToInt64(Words[1]) mod MaxInt;
    if (Words[0] = 'set') and (Words[1] = 'heaps') then SetLength(Heaps, Number(Words[2]));
  until Words[0] = 'go';
  for I := 0 to High(Heaps) do Heaps[I] := 1 + Random(MostStones);
  Draw('The start');
  Seat := 1;
  while PlayTurn(Seat) do Seat := 3 - Seat;
end.
