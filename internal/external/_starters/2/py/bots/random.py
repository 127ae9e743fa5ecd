"""Takes some stones from any heap."""

import random


class Player:
    name = "Random"

    def receive_line(self, line: str) -> None:
        pass

    def play_turn(self, millis: int, text: str) -> str:
        chance = random.Random(text)  # so that a seed repeats a whole match
        heaps = [int(word) for word in text.split()]
        heap = chance.choice([i for i, stones in enumerate(heaps) if stones > 0])
        return f"{heap + 1} {chance.randint(1, heaps[heap])}"
