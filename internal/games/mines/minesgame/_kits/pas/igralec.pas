{ Your Mines player. This one opens the cells in reading order. }
unit igralec;

{$mode delphi} { which lets a class share the name of its unit }

interface

type
  { A new one is made for each game. }
  Igralec = class
  private
    Width, Opened: Integer;
  public
    const Ime = 'Pascal starter'; { your name }
    procedure zacni_igro(sirina, visina, stevilo_min: Integer);
    procedure naslednja_poteza(out x, y: Integer);
    procedure izid(x, y: Integer; pohodil_mino: Boolean; stevilo_min_na_sosednjih_poljih: Integer);
    procedure konec_igre(const razlog: string);
  end;

implementation

{ A game starts: the width, the height and the number of mines. }
procedure Igralec.zacni_igro(sirina, visina, stevilo_min: Integer);
begin
  Width := sirina;
end;

{ Set x and y to the closed cell to open next, counting from 0. }
procedure Igralec.naslednja_poteza(out x, y: Integer);
begin
  x := Opened mod Width;
  y := Opened div Width;
end;

{ After each move: was it a mine, and how many of its neighbours are. }
procedure Igralec.izid(x, y: Integer; pohodil_mino: Boolean; stevilo_min_na_sosednjih_poljih: Integer);
begin
  Inc(Opened);
end;

{ The game is over, for a reason that is meant for people. }
procedure Igralec.konec_igre(const razlog: string);
begin
  WriteLn(razlog);
end;

end.
