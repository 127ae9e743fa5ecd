"""Your E-XO player. This one fills the columns from the middle outwards."""

ROWS = 10
MIDDLE_FIRST = (5, 6, 4, 7, 3, 8, 2, 9, 1, 10)


class Player:
    """A new one is made for each game."""

    name = "Python starter"  # your name

    def next_move(self, moves: list[int], millis: int) -> int:
        """Return a column from 1 to 10, within millis milliseconds.

        moves has the columns played so far by both sides, from the first move on.
        """
        return next(column for column in MIDDLE_FIRST if moves.count(column) < ROWS)

    def game_over(self, result: str, reason: str) -> None:
        """The result is "win", "loss" or "draw"."""
        print(result, reason)
