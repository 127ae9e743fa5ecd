"""Always goes on to the nearest town that it has not visited."""

import math


class Player:
    name = "Greedy"

    def __init__(self) -> None:
        self.towns: list[tuple[int, int]] = []

    def receive_line(self, line: str) -> None:
        if line.startswith("town "):
            _, x, y = line.split()
            self.towns.append((int(x), int(y)))

    def play_turn(self, millis: int, text: str) -> str:
        tour = [0]
        unvisited = list(range(1, len(self.towns)))
        while unvisited:
            here = self.towns[tour[-1]]
            nearest = min(unvisited, key=lambda town: math.dist(here, self.towns[town]))
            unvisited.remove(nearest)
            tour.append(nearest)
        return " ".join(str(town + 1) for town in tour)
