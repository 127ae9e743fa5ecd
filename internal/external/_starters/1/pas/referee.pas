{ The referee: it knows the rules, and Turnir does the rest. }
program referee;

{$mode objfpc}{$H+}

uses Math, SysUtils;

const
  MostTurns = 100;
  BoxesInARow = 10;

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
procedure Draw(Boxes, First, Last: Integer; Mark: Char; const Caption: string);
var
  Row: string;
begin
  Row := StringOfChar('.', First - 1) + StringOfChar(Mark, Last - First + 1) + StringOfChar('.', Boxes - Last);
  while Row <> '' do
  begin
    Say('show ' + Copy(Row, 1, BoxesInARow));
    Delete(Row, 1, BoxesInARow);
  end;
  Say('frame ' + Caption);
end;

procedure Play(Boxes, Prize: Integer);
var
  First, Last, Turn, Box: Integer;
  Words: TStringArray;
begin
  First := 1;
  Last := Boxes;
  Draw(Boxes, First, Last, '?', 'The start');
  for Turn := 1 to MostTurns do
  begin
    Say(Format('ask 1 %d %d', [First, Last]));
    { A bot may answer anything at all, so check the form before you use it. }
    Words := Hear;
    if (Length(Words) <> 3) or not InRange(Number(Words[2]), 1, Boxes) then
    begin
      Say(Format('illegal 1 Answer with a box, from 1 to %d.', [Boxes]));
      Exit;
    end;
    Box := Number(Words[2]);
    if Box = Prize then
    begin
      Draw(Boxes, Box, Box, '*', Format('Box %d has the prize', [Box]));
      Say(Format('end %d The prize was in box %d.', [Turn, Prize]));
      Exit;
    end;
    if Box < Prize then First := Max(First, Box + 1);
    if Box > Prize then Last := Min(Last, Box - 1);
    Draw(Boxes, First, Last, '?', Format('Box %d is empty', [Box]));
  end;
  Say(Format('end %d The prize was not found.', [MostTurns]));
end;

var
  Words: TStringArray;
  Boxes: Integer = 0;
begin
  repeat
    Words := Hear;
    { All chance must come from the seed. }
    if Words[0] = 'seed' then RandSeed := StrToInt64(Words[1]) mod MaxInt;
    if (Words[0] = 'set') and (Words[1] = 'boxes') then Boxes := Number(Words[2]);
  until Words[0] = 'go';
  Play(Boxes, 1 + Random(Boxes));
end.
