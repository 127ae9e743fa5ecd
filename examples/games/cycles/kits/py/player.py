"""Your light cycle. This one takes the first way that is free."""

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}

Cell = tuple[int, int]  # x and y, from (0, 0) at the top left


class Player:
    """A new one is made for each game."""

    name = "Python starter"  # your name

    def __init__(self) -> None:
        self.height = 0
        self.free: set[Cell] = set()

    def receive_line(self, line: str) -> None:
        """Take a line that needs no answer: a row of the board, or the last line, which begins with "end"."""
        if line.startswith("row "):
            for x, tile in enumerate(line.removeprefix("row ")):
                if tile == ".":
                    self.free.add((x, self.height))
            self.height += 1

    def play_turn(self, millis: int, text: str) -> str:
        """Return "up", "down", "left" or "right", within millis milliseconds."""
        x, y, other_x, other_y = map(int, text.split())
        self.free -= {(x, y), (other_x, other_y)}
        choices = [move for move, (right, down) in STEPS.items() if (x + right, y + down) in self.free]
        return choices[0] if choices else "up"  # choose your move here
