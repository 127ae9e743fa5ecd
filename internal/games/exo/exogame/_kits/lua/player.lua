-- Your E-XO player. This one fills the columns from the middle outwards.

local ROWS = 10
local MIDDLE_FIRST = { 5, 6, 4, 7, 3, 8, 2, 9, 1, 10 }

-- A new object with these methods is made for each game.
local Player = {
  name = "Lua starter", -- your name
}

-- Return a column from 1 to 10, within millis milliseconds. moves has the
-- columns played so far by both sides, from the first move on.
function Player:next_move(moves, millis)
  local heights = {}
  for _, column in ipairs(moves) do
    heights[column] = (heights[column] or 0) + 1
  end
  for _, column in ipairs(MIDDLE_FIRST) do
    if heights[column] ~= ROWS then
      return column
    end
  end
end

-- The result is "win", "loss" or "draw".
function Player:game_over(result, reason)
  print(result, reason)
end

return Player
