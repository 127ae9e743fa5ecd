"""E-XO as a referee, to be compared with the built-in game. A case has the columns of one opening."""

import re
import sys

SIZE = 10
IN_A_ROW = 5

Cell = tuple[int, int]


def say(line: str) -> None:
    print(line, flush=True)


def has_five(pieces: set[Cell]) -> bool:
    for column, row in pieces:
        for right, up in [(1, 0), (0, 1), (1, 1), (1, -1)]:
            if all((column + i * right, row + i * up) in pieces for i in range(IN_A_ROW)):
                return True
    return False


def ask(seat: int, moves: list[int]) -> int:
    """Return the column that a bot names, or 0 if it names none."""
    say(f"ask {seat} " + " ".join(map(str, moves)))
    move = re.fullmatch(r"answer . drop +([0-9]{1,6})", input())
    return int(move[1]) if move else 0


def play(opening: list[int]) -> None:
    moves: list[int] = []
    pieces: dict[int, set[Cell]] = {1: set(), 2: set()}
    for turn in range(SIZE * SIZE):
        seat = 1 + turn % 2
        column = opening[turn] if turn < len(opening) else ask(seat, moves)
        if not 1 <= column <= SIZE or moves.count(column) == SIZE:
            say(f'illegal {seat} Answer with "drop COLUMN", for a column that is not full.')
            return
        moves.append(column)
        pieces[seat].add((column, moves.count(column)))
        if has_five(pieces[seat]):
            say(f"end {seat} Five in a row.")
            return
    say("end draw The board is full.")


def main() -> None:
    opening: list[int] = []
    for line in sys.stdin:
        verb, *words = line.split()
        if verb == "case":
            opening += map(int, words)
        elif verb == "go":
            play(opening)
            return


main()
