"""The 2-opt heuristic: it reverses a part of the tour for as long as that makes the tour shorter."""

import math
import time


class Player:
    name = "2-opt"

    def __init__(self) -> None:
        self.towns: list[tuple[int, int]] = []

    def receive_line(self, line: str) -> None:
        if line.startswith("town "):
            _, x, y = line.split()
            self.towns.append((int(x), int(y)))

    def improve(self, tour: list[int]) -> bool:
        """Try each reversal once, and tell whether any has helped."""
        improved = False
        for first in range(1, len(tour) - 2):
            for last in range(first + 1, len(tour) - 1):
                # The roads a-b and c-d would give way to a-c and b-d.
                a, b = self.towns[tour[first - 1]], self.towns[tour[first]]
                c, d = self.towns[tour[last]], self.towns[tour[last + 1]]
                gain = math.dist(a, b) + math.dist(c, d) - math.dist(a, c) - math.dist(b, d)
                if gain > 0.001:
                    tour[first : last + 1] = reversed(tour[first : last + 1])
                    improved = True
        return improved

    def play_turn(self, millis: int, text: str) -> str:
        deadline = time.monotonic() + millis / 1000 / 2  # the other half is a reserve
        tour = [*range(len(self.towns)), 0]
        improved = True
        while improved and time.monotonic() < deadline:
            improved = self.improve(tour)
        return " ".join(str(town + 1) for town in tour[:-1])
