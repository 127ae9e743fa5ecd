"""Your Mines player. This one opens the cells in reading order."""


class Igralec:
    """A new one is made for each game."""

    Ime = "Python starter"  # your name

    def zacni_igro(self, sirina: int, visina: int, stevilo_min: int) -> None:
        """A game starts: the width, the height and the number of mines."""
        self.closed = [(x, y) for y in range(visina) for x in range(sirina)]

    def naslednja_poteza(self) -> tuple[int, int]:
        """Return the closed cell (x, y) to open next, counting from 0."""
        return self.closed[0]

    def izid(
        self, x: int, y: int, pohodil_mino: bool, stevilo_min_na_sosednjih_poljih: int
    ) -> None:
        """After each move: was it a mine, and how many of its neighbours are."""
        self.closed.remove((x, y))

    def konec_igre(self, razlog: str) -> None:
        """The game is over, for a reason that is meant for people."""
        print(razlog)
