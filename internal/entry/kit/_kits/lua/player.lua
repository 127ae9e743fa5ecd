-- Your player. This one keeps what it is told, and always answers 1.
-- The game's rules say which lines come, and what to answer.

-- A new object with these methods is made for each game. Keep what you know of
-- a game in self, since a table that you put here is shared by all games.
local Player = {
  name = "Lua starter", -- your name
}

-- Take a line that needs no answer. A game's last line begins with "end".
function Player:receive_line(line)
  self.lines = self.lines or {} -- it is nil until the first line comes
  table.insert(self.lines, line)
end

-- Return your answer as one line of text, within millis milliseconds. text is
-- what the judge says with this turn, and may be empty.
function Player:play_turn(millis, text)
  print("turn", millis, text) -- print what you like: it is never an answer
  return "1" -- choose your answer here
end

return Player
