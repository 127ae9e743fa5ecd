"""Your Connect Four player. This one fills the columns from the middle outwards."""

ROWS = 6
MIDDLE_FIRST = (4, 3, 5, 2, 6, 1, 7)


class Player:
    """A new one is made for each game."""

    name = "Python starter"  # your name

    def receive_line(self, line: str) -> None:
        """Take a line that needs no answer. In this game that is only the last, which begins with "end"."""

    def play_turn(self, millis: int, text: str) -> str:
        """Return a column from 1 to 7, within millis milliseconds. text has the columns played so far."""
        moves = [int(word) for word in text.split()]
        choices = [column for column in MIDDLE_FIRST if moves.count(column) < ROWS]
        return str(choices[0])  # choose your column here
