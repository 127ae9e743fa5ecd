"""Opens any box that may have the prize."""

import random


class Player:
    name = "Random"

    def receive_line(self, line: str) -> None:
        pass

    def play_turn(self, millis: int, text: str) -> str:
        chance = random.Random(text)  # so that a seed repeats a whole match
        low, high = map(int, text.split())
        return str(chance.randint(low, high))
