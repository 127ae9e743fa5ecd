"""The referee: it knows the rules, and Turnir does the rest."""

import random
import re
import sys

MOST_TURNS = 100
BOXES_IN_A_ROW = 10


def say(line: str) -> None:
    print(line, flush=True)


def draw(boxes: int, low: int, high: int, mark: str, caption: str) -> None:
    """Add one step to the replay."""
    row = "." * (low - 1) + mark * (high - low + 1) + "." * (boxes - high)
    for start in range(0, boxes, BOXES_IN_A_ROW):
        say("show " + row[start : start + BOXES_IN_A_ROW])
    say(f"frame {caption}")


def play(boxes: int, prize: int) -> None:
    low, high = 1, boxes
    draw(boxes, low, high, "?", "The start")
    for turn in range(1, MOST_TURNS + 1):
        say(f"ask 1 {low} {high}")
        # A bot may answer anything at all, so check the form before you use it.
        move = re.fullmatch(r"answer 1 ([0-9]{1,6})", input())
        if not move or not 1 <= int(move[1]) <= boxes:
            say(f"illegal 1 Answer with a box, from 1 to {boxes}.")
            return
        box = int(move[1])
        if box == prize:
            draw(boxes, box, box, "*", f"Box {box} has the prize")
            say(f"end {turn} The prize was in box {prize}.")
            return
        if box < prize:
            low = max(low, box + 1)
        else:
            high = min(high, box - 1)
        draw(boxes, low, high, "?", f"Box {box} is empty")
    say(f"end {MOST_TURNS} The prize was not found.")


def main() -> None:
    chance = random.Random()
    boxes = 0
    for line in sys.stdin:
        words = line.split()
        if words[:1] == ["seed"]:
            chance.seed(int(words[1]))  # all chance must come from the seed
        elif words[:2] == ["set", "boxes"]:
            boxes = int(words[2])
        elif words == ["go"]:
            play(boxes, chance.randint(1, boxes))
            return


main()
