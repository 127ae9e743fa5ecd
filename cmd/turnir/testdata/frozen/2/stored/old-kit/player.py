"""Your player. This one keeps what it is told, and always answers 1.

The game's rules say which lines come, and what to answer.
"""


class Player:
    """A new one is made for each game."""

    name = "Python starter"  # your name

    def __init__(self) -> None:
        self.lines: list[str] = []

    def receive_line(self, line: str) -> None:
        """Take a line that needs no answer. A game's last line begins with "end"."""
        self.lines.append(line)

    def play_turn(self, millis: int, text: str) -> str:
        """Return your answer as one line of text, within millis milliseconds.

        text is what the judge says with this turn, and may be empty.
        """
        print("turn", millis, text)  # print what you like: it is never an answer
        return "1"  # choose your answer here
