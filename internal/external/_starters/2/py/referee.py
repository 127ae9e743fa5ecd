"""The referee: it knows the rules, and Turnir does the rest."""

import random
import re
import sys

MOST_STONES = 9


def say(line: str) -> None:
    print(line, flush=True)


def draw(heaps: list[int], caption: str) -> None:
    """Add one step to the replay."""
    for stones in heaps:
        say("show " + "#" * stones + "." * (MOST_STONES - stones))
    say(f"frame {caption}")


def play(heaps: list[int]) -> None:
    draw(heaps, "The start")
    seat = 1
    while True:
        say(f"ask {seat} " + " ".join(map(str, heaps)))
        # A bot may answer anything at all, so check the form before you use it.
        move = re.fullmatch(r"answer \d ([0-9]{1,6}) +([0-9]{1,6})", input())
        if not move:
            say(f"illegal {seat} Answer with two numbers: a heap, and how many stones to take.")
            return
        heap, count = int(move[1]), int(move[2])
        if not 1 <= heap <= len(heaps) or not 1 <= count <= heaps[heap - 1]:
            say(f"illegal {seat} It cannot take {count} from heap {heap}.")
            return
        heaps[heap - 1] -= count
        draw(heaps, f"Player {seat} takes {count} from heap {heap}")
        if sum(heaps) == 0:
            say(f"end {seat} Player {seat} has taken the last stone.")
            return
        seat = 3 - seat


def main() -> None:
    chance = random.Random()
    heap_count = 0
    for line in sys.stdin:
        words = line.split()
        if words[:1] == ["seed"]:
            chance.seed(int(words[1]))  # all chance must come from the seed
        elif words[:2] == ["set", "heaps"]:
            heap_count = int(words[2])
        elif words == ["go"]:
            play([chance.randint(1, MOST_STONES) for _ in range(heap_count)])
            return


main()
