"""Opens the box in the middle."""


class Player:
    name = "Greedy"

    def receive_line(self, line: str) -> None:
        pass

    def play_turn(self, millis: int, text: str) -> str:
        low, high = map(int, text.split())
        return str((low + high) // 2)
