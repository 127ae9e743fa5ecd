"""The referee of the shortest tour. It takes the towns from the case, or else makes them from the seed."""

import math
import random
import sys
from itertools import pairwise

MAP_SIZE = 1000
FORFEIT_PER_TOWN = 1500  # more than the map's diagonal, so that any tour is better than none
MOST_FRAMES = 25

Town = tuple[int, int]


def say(line: str) -> None:
    print(line, flush=True)


def length(route: list[Town]) -> int:
    return sum(round(math.dist(here, there)) for here, there in pairwise(route))


def draw(towns: list[Town], route: list[Town], caption: str) -> None:
    """Add one step to the replay, with the part of the tour that has been travelled."""
    side = MAP_SIZE + 80
    points = " ".join(f"{x},{y}" for x, y in route)
    visited = set(route)
    say(f'show <svg viewBox="-40 -40 {side} {side}" stroke-width="6" stroke-linejoin="round">')
    say(f'show <rect x="-40" y="-40" width="{side}" height="{side}" rx="30" fill="#dcebd5"/>')
    say(f'show <polyline points="{points}" fill="none" stroke="#2f7fd1"/>')
    for x, y in towns:
        colour = "#173a63" if (x, y) in visited else "#869686"
        say(f'show <circle cx="{x}" cy="{y}" r="9" fill="{colour}"/>')
    for x, y in route[:1]:
        say(f'show <circle cx="{x}" cy="{y}" r="16" fill="#e5484d" stroke="#fff"/>')
    say("show </svg>")
    say(f"frame {caption}")


def play(towns: list[Town]) -> None:
    count = len(towns)
    say(f"forfeit {FORFEIT_PER_TOWN * count}")
    draw(towns, [], f"{count} towns")
    for x, y in towns:
        say(f"tell 1 town {x} {y}")
    say(f"ask 1 {count}")
    words = input().split()[2:]  # after "answer 1"
    # A bot may answer anything at all, so check the form before you use it.
    numbers = [str(number) for number in range(1, count + 1)]
    if sorted(words) != sorted(numbers):
        say(f"illegal 1 Answer with each of the numbers from 1 to {count} once, in the order of your tour.")
        return
    route = [towns[int(word) - 1] for word in words]
    stride = math.ceil(count / MOST_FRAMES)
    for reached in range(1 + stride, count + 1, stride):
        part = route[:reached]
        draw(towns, part, f"{reached} towns, length {length(part)}")
    route.append(route[0])
    draw(towns, route, f"Back at the start, length {length(route)}")
    say(f"end {length(route)} The tour of {count} towns has the length {length(route)}.")


def read_town(words: list[str]) -> Town:
    """Read a line of a case. A town off the map could make a tour worse than the forfeit."""
    if len(words) != 2 or not all(word.isdecimal() and int(word) <= MAP_SIZE for word in words):
        sys.exit(f"The case has the line {' '.join(words)!r}. Write a town's x and y, from 0 to {MAP_SIZE}.")
    return int(words[0]), int(words[1])


def main() -> None:
    chance = random.Random()
    count = 0
    towns: list[Town] = []
    for line in sys.stdin:
        words = line.split()
        if words[:1] == ["seed"]:
            chance.seed(int(words[1]))  # all chance must come from the seed
        elif words[:2] == ["set", "towns"]:
            count = int(words[2])
        elif words[:1] == ["case"] and len(words) > 1:
            towns.append(read_town(words[1:]))
        elif words == ["go"]:
            break
    if not towns:
        towns = [(chance.randint(0, MAP_SIZE), chance.randint(0, MAP_SIZE)) for _ in range(count)]
    play(towns)


main()
