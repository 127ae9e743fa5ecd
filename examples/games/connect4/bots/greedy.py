"""Wins if it can, or else blocks a win. Otherwise it plays near the middle, but not under a threat."""

ROWS = 6
MIDDLE_FIRST = (4, 3, 5, 2, 6, 1, 7)

Cell = tuple[int, int]  # the column and the row, from (1, 1) at the bottom left


def makes_four(discs: set[Cell], column: int, row: int) -> bool:
    """Tell whether one more disc in this cell would win."""
    for right, up in [(1, 0), (0, 1), (1, 1), (1, -1)]:
        for first in range(-3, 1):
            others = {(column + i * right, row + i * up) for i in range(first, first + 4) if i != 0}
            if others <= discs:
                return True
    return False


class Player:
    name = "Greedy"

    def receive_line(self, line: str) -> None:
        pass

    def play_turn(self, millis: int, text: str) -> str:
        heights = dict.fromkeys(MIDDLE_FIRST, 0)
        cells: list[Cell] = []
        for column in map(int, text.split()):
            heights[column] += 1
            cells.append((column, heights[column]))
        theirs = set(cells[::-2])  # the last move, and every second one before it
        ours = set(cells) - theirs

        def merit(column: int) -> tuple[bool, bool, bool]:
            row = heights[column] + 1
            wins = makes_four(ours, column, row)
            blocks = makes_four(theirs, column, row)
            is_safe = row == ROWS or not makes_four(theirs, column, row + 1)
            return wins, blocks, is_safe

        choices = [column for column in MIDDLE_FIRST if heights[column] < ROWS]
        return str(max(choices, key=merit))
