"""Plays any column that is not full."""

import random

COLUMNS = "1234567"
ROWS = 6


class Player:
    name = "Random"

    def receive_line(self, line: str) -> None:
        pass

    def play_turn(self, millis: int, text: str) -> str:
        chance = random.Random(text)  # so that a match can be repeated
        moves = text.split()
        return chance.choice([column for column in COLUMNS if moves.count(column) < ROWS])
