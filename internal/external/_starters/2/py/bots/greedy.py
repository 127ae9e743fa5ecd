"""Takes all of the largest heap."""


class Player:
    name = "Greedy"

    def receive_line(self, line: str) -> None:
        pass

    def play_turn(self, millis: int, text: str) -> str:
        heaps = [int(word) for word in text.split()]
        largest = max(heaps)
        return f"{heaps.index(largest) + 1} {largest}"
