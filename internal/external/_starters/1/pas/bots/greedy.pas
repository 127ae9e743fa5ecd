{ Opens the box in the middle. }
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
  First, Last: Integer;
begin
  SScanf(Text, '%d %d', [@First, @Last]);
  Result := IntToStr((First + Last) div 2);
end;

end.
