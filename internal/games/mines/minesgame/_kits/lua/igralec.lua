-- Your Mines player. This one opens the cells in reading order.

-- A new object with these methods is made for each game.
local Igralec = {
  Ime = "Lua starter", -- your name
}

-- A game starts: the width, the height and the number of mines.
function Igralec:zacni_igro(sirina, visina, stevilo_min)
  self.width = sirina
  self.opened = 0
end

-- Return x and y of the closed cell to open next, counting from 0.
function Igralec:naslednja_poteza()
  return self.opened % self.width, math.floor(self.opened / self.width)
end

-- After each move: was it a mine, and how many of its neighbours are.
function Igralec:izid(x, y, pohodil_mino, stevilo_min_na_sosednjih_poljih)
  self.opened = self.opened + 1
end

-- The game is over, for a reason that is meant for people.
function Igralec:konec_igre(razlog)
  print(razlog)
end

return Igralec
