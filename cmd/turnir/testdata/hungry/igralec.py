print("early", end="")


class Igralec:
    Ime = "Žiga Шопов"

    def zacni_igro(self, w, h, m):
        self.x, self.held = 0, []
        while w == 2 or w == 4 and len(self.held) < 100:
            self.held.append(b"x" * 2**20)
        while w == 3:
            pass
        if w == 5:
            raise ValueError("boom")

    def naslednja_poteza(self):
        print("open 9 9")
        return self.x, 0

    def izid(self, x, y, mine, count):
        self.x += 1

    def konec_igre(self, why):
        print("late")
