{ Your E-XO player. This one fills the columns from the middle outwards. }
unit player;

{$mode objfpc}{$H+}

interface

type
  { A new one is made for each game. }
  TPlayer = class
    const Name = 'Pascal starter'; { your name }
    function NextMove(const Moves: array of Integer; Millis: Integer): Integer;
    procedure GameOver(const Outcome, Reason: string);
  end;

implementation

const
  Rows = 10;
  MiddleFirst: array[1..9] of Integer = (5, 6, 4, 7, 3, 8, 2, 9, 1);

{ Return a column from 1 to 10, within Millis milliseconds. Moves has the
  columns played so far by both sides, from the first move on. }
function TPlayer.NextMove(const Moves: array of Integer; Millis: Integer): Integer;
var
  Heights: array[1..10] of Integer = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  Column: Integer;
begin
  for Column in Moves do
    Inc(Heights[Column]);
  for Column in MiddleFirst do
    if Heights[Column] < Rows then
      Exit(Column);
  Result := 10;
end;

{ The outcome is 'win', 'loss' or 'draw'. }
procedure TPlayer.GameOver(const Outcome, Reason: string);
begin
  WriteLn(Outcome, ' ', Reason);
end;

end.
