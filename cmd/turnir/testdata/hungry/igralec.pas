unit igralec;
{$mode delphi}
interface
type
  Igralec = class
    Next: Integer;
    Held: array of string;
    const Ime = 'Žiga Шопов';
    procedure zacni_igro(w, h, m: Integer);
    procedure naslednja_poteza(out x, y: Integer);
    procedure izid(x, y: Integer; mine: Boolean; count: Integer);
    procedure konec_igre(why: string);
  end;
implementation
uses SysUtils;
procedure Igralec.zacni_igro(w, h, m: Integer);
begin
  while (w = 2) or (w = 4) and (Length(Held) < 100) do Insert(StringOfChar('x', 1 shl 20), Held, 0);
  while w = 3 do;
  if w = 5 then raise Exception.Create('boom');
end;
procedure Igralec.naslednja_poteza(out x, y: Integer);
begin WriteLn('open 9 9'); x := Next; y := 0 end;
procedure Igralec.izid(x, y: Integer; mine: Boolean; count: Integer);
begin Inc(Next) end;
procedure Igralec.konec_igre(why: string);
begin WriteLn('late') end;
initialization
  Write('early');
  Flush(Output);
end.
