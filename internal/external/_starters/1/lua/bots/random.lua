-- Opens any box that may have the prize.

local Player = { name = "Random" }

function Player:receive_line(line) end

function Player:play_turn(millis, text)
  local seed = 0 -- made of the text, so that a seed repeats a whole match
  for i = 1, #text do
    seed = (31 * seed + text:byte(i)) % 1000003
  end
  math.randomseed(seed)
  local low, high = text:match("(%d+) (%d+)")
  return tostring(math.random(tonumber(low), tonumber(high)))
end

return Player
