-- Takes all of the largest heap, but leaves one stone in it if only two heaps are left.

local Player = { name = "Greedy" }

function Player:receive_line(line) end

function Player:play_turn(millis, text)
  local heaps = {}
  for word in text:gmatch("%d+") do
    table.insert(heaps, tonumber(word))
  end
  local largest = 1
  local heaps_left = 0
  for heap, stones in ipairs(heaps) do
    if stones > 0 then
      heaps_left = heaps_left + 1
    end
    if stones > heaps[largest] then
      largest = heap
    end
  end
  local take = heaps[largest]
  if heaps_left == 2 and take > 1 then
    take = take - 1
  end
  return largest .. " " .. take
end

return Player
