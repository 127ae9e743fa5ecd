"""Moves to any free cell."""

import random

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}

Cell = tuple[int, int]


class Player:
    name = "Random"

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
        chance = random.Random(text)  # so that a seed repeats a whole match
        x, y, other_x, other_y = map(int, text.split())
        self.free -= {(x, y), (other_x, other_y)}
        choices = [move for move, (right, down) in STEPS.items() if (x + right, y + down) in self.free]
        return chance.choice(choices) if choices else "up"
