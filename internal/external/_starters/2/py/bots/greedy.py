"""Takes all of the largest heap, but leaves one stone in it if only two heaps are left."""


class Player:
    name = "Greedy"

    def receive_line(self, line: str) -> None:
        pass

    def play_turn(self, millis: int, text: str) -> str:
        heaps = [int(word) for word in text.split()]
        largest = max(heaps)
        heaps_left = len(heaps) - heaps.count(0)
        take = largest
        if heaps_left == 2 and take > 1:
            take -= 1
        return f"{heaps.index(largest) + 1} {take}"
