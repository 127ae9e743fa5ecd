-- Takes some stones from any heap.

local Player = { name = "Random" }

function Player:receive_line(line) end

function Player:play_turn(millis, text)
  local seed = 0 -- made of the text, so that a seed repeats a whole match
  for i = 1, #text do
    seed = (31 * seed + text:byte(i)) % 1000003
  end
  math.randomseed(seed)
  local heaps = {}
  for word in text:gmatch("%d+") do
    table.insert(heaps, tonumber(word))
  end
  local heap
  repeat
    heap = math.random(#heaps)
  until heaps[heap] > 0
  return heap .. " " .. math.random(heaps[heap])
end

return Player
