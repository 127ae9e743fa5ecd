"""Your player for the shortest tour. This one visits the towns from left to right."""


class Player:
    """A new one is made for each game."""

    name = "Python starter"  # your name

    def __init__(self) -> None:
        self.towns: list[tuple[int, int]] = []

    def receive_line(self, line: str) -> None:
        """Take a line that needs no answer: a town, or the last line, which begins with "end"."""
        if line.startswith("town "):
            _, x, y = line.split()
            self.towns.append((int(x), int(y)))

    def play_turn(self, millis: int, text: str) -> str:
        """Return all the towns in the order of your tour, within millis milliseconds."""
        tour = sorted(range(len(self.towns)), key=lambda town: self.towns[town])  # choose your tour here
        return " ".join(str(town + 1) for town in tour)  # the judge counts them from 1
