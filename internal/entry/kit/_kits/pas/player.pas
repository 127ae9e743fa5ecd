{ Your player. This one keeps what it is told, and always answers 1.
  The game's rules say which lines come, and what to answer. }
unit player;

{$mode objfpc}{$H+}

interface

type
  { A new one is made for each game. }
  TPlayer = class
    Lines: array of string;
    const Name = 'Pascal starter'; { your name }
    procedure ReceiveLine(const Line: string);
    function PlayTurn(Millis: Integer; const Text: string): string;
  end;

implementation

{ Take a line that needs no answer. A game's last line begins with 'end'. }
procedure TPlayer.ReceiveLine(const Line: string);
begin
  Insert(Line, Lines, Length(Lines));
end;

{ Return your answer as one line of text, within Millis milliseconds. Text is
  what the judge says with this turn, and may be empty. }
function TPlayer.PlayTurn(Millis: Integer; const Text: string): string;
begin
  WriteLn('turn ', Millis, ' ', Text); { print what you like: it is never an answer }
  Result := '1'; { choose your answer here }
end;

end.
