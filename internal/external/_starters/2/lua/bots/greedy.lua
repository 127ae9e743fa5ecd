-- Takes all of the largest heap.

local Player = { name = "Greedy" }

function Player:receive_line(line) end

function Player:play_turn(millis, text)
  local heaps = {}
  for word in text:gmatch("%d+") do
    table.insert(heaps, tonumber(word))
  end
  local largest = 1
  for heap, stones in ipairs(heaps) do
    if stones > heaps[largest] then
      largest = heap
    end
  end
  return largest .. " " .. heaps[largest]
end

return Player
