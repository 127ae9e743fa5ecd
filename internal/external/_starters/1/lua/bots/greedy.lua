-- Opens the box in the middle.

local Player = { name = "Greedy" }

function Player:receive_line(line) end

function Player:play_turn(millis, text)
  local low, high = text:match("(%d+) (%d+)")
  local middle = math.floor((tonumber(low) + tonumber(high)) / 2)
  return tostring(middle)
end

return Player
