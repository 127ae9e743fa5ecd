class Player:
    name = "Sayer"

    def receive_line(self, line: str) -> None:
        pass

    def play_turn(self, millis: int, text: str) -> str:
        return "4"
