"""Moves to where it can reach the most cells before its opponent does."""

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}

Cell = tuple[int, int]


def neighbours(cells: set[Cell]) -> set[Cell]:
    return {(x + right, y + down) for x, y in cells for right, down in STEPS.values()}


def territory(free: set[Cell], target: Cell, opponent: Cell) -> int:
    """Count the cells that are ours after a move to target, by a breadth-first search from both sides."""
    ours = {target} & free
    theirs = neighbours({opponent}) & free
    count = 0
    while ours:
        count += len(ours - theirs)
        free = free - ours - theirs
        ours = neighbours(ours) & free
        theirs = neighbours(theirs) & free
    return count


class Player:
    name = "Greedy"

    def __init__(self) -> None:
        self.height = 0
        self.free: set[Cell] = set()

    def receive_line(self, line: str) -> None:
        if line.startswith("row "):
            for x, tile in enumerate(line.removeprefix("row ")):
                if tile == ".":
                    self.free.add((x, self.height))
            self.height += 1

    def play_turn(self, millis: int, text: str) -> str:
        x, y, other_x, other_y = map(int, text.split())
        self.free -= {(x, y), (other_x, other_y)}

        def merit(move: str) -> tuple[bool, int, int]:
            right, down = STEPS[move]
            target = (x + right, y + down)
            cells = territory(self.free, target, (other_x, other_y))
            exits = len(neighbours({target}) & self.free)
            return target in self.free, cells, -exits  # keeping to the walls wastes the least room

        return max(STEPS, key=merit)
