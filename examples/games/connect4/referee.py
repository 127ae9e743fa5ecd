"""The referee of Connect Four. It draws each frame in SVG."""

import sys

COLUMNS = 7
ROWS = 6
IN_A_ROW = 4
NAMES = {1: "Red", 2: "Yellow"}
COLOURS = {0: "#f3f6fb", 1: "#e5484d", 2: "#f7c531"}  # by the seat, and 0 for an empty cell

Cell = tuple[int, int]  # the column and the row, from (1, 1) at the bottom left
Board = dict[Cell, int]  # the seat whose disc is in each filled cell


def say(line: str) -> None:
    print(line, flush=True)


def circle(cell: Cell, radius: int, colour: str) -> str:
    column, row = cell
    return f'<circle cx="{100 * column - 35}" cy="{100 * (ROWS - row) + 65}" r="{radius}" fill="{colour}"/>'


def draw(board: Board, marked: list[Cell], caption: str) -> None:
    """Add one step to the replay, with a dot on each marked disc."""
    width = 100 * COLUMNS + 30
    height = 100 * ROWS + 65
    say(f'show <svg viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="28" text-anchor="middle">')
    say(f'show <rect width="{width}" height="{height}" rx="28" fill="#2458c5"/>')
    for column in range(1, COLUMNS + 1):
        say(f'show <text x="{100 * column - 35}" y="{height - 20}" fill="#cddcfa">{column}</text>')
        for row in range(1, ROWS + 1):
            seat = board.get((column, row), 0)
            say("show " + circle((column, row), 41, COLOURS[seat]))
    for cell in marked:
        say("show " + circle(cell, 13, "#14284f"))
    say("show </svg>")
    say(f"frame {caption}")


def winning_line(board: Board, seat: int) -> list[Cell]:
    """Return four of the seat's discs in a row, or nothing."""
    for column, row in board:
        for right, up in [(1, 0), (0, 1), (1, 1), (1, -1)]:
            line = [(column + i * right, row + i * up) for i in range(IN_A_ROW)]
            if all(board.get(cell) == seat for cell in line):
                return line
    return []


def play() -> None:
    board: Board = {}
    moves: list[str] = []
    draw(board, [], "The start")
    seat = 1
    while len(moves) < COLUMNS * ROWS:
        say(f"ask {seat} " + " ".join(moves))
        answer = input().removeprefix(f"answer {seat}").strip()
        # A bot may answer anything at all, so check the form before you use it.
        if answer not in [str(column) for column in range(1, COLUMNS + 1)]:
            say(f"illegal {seat} Answer with a column, from 1 to {COLUMNS}.")
            return
        if moves.count(answer) == ROWS:
            say(f"illegal {seat} Column {answer} is full.")
            return
        moves.append(answer)
        cell = (int(answer), moves.count(answer))
        board[cell] = seat
        line = winning_line(board, seat)
        draw(board, line or [cell], f"{NAMES[seat]} plays column {answer}")
        if line:
            say(f"end {seat} {NAMES[seat]} has four in a row.")
            return
        seat = 3 - seat
    say("end draw The board is full.")


def main() -> None:
    for line in sys.stdin:
        if line.strip() == "go":  # this game needs no seed and no settings
            play()
            return


main()
