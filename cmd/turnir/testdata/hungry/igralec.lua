io.write("early")
Igralec = { Ime = "Žiga Шопов" }

function Igralec:zacni_igro(w)
  self.x, self.held = 0.0, {}
  local block = ("x"):rep(1024)
  while w == 2 or w == 4 and #self.held < 100 do self.held[#self.held + 1] = block:rep(1024) end
  while w == 3 do end
  if w == 5 then error("boom") end
end
function Igralec:naslednja_poteza() print("open 9 9") io.stdout:write("\n") return self.x, 0 end
function Igralec:izid() self.x = self.x + 1 end
function Igralec:konec_igre() print("late") end
