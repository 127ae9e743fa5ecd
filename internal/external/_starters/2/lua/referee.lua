-- The referee: it knows the rules, and Turnir does the rest.

local MOST_STONES = 9

-- All chance must come from the seed. math.random is not the same in every Lua, and this generator is.
local chance

-- Returns a number from 1 to most.
local function roll(most)
  chance = chance * 48271 % 2147483647
  return 1 + chance % most
end

local function say(format, ...)
  print(format:format(...))
  io.stdout:flush()
end

-- Adds one step to the replay.
local function draw(heaps, caption)
  for _, stones in ipairs(heaps) do
    say("show %s%s", string.rep("#", stones), string.rep(".", MOST_STONES - stones))
  end
  say("frame %s", caption)
end

local function play(heaps)
  local stones_left = 0
  for _, stones in ipairs(heaps) do
    stones_left = stones_left + stones
  end
  draw(heaps, "The start")
  local seat = 1
  while true do
    say("ask %d %s", seat, table.concat(heaps, " "))
    -- A bot may answer anything at all, so check the form before you use it.
    local first, second = io.read():match("^answer %d (%d+) +(%d+)$")
    if not first then
      say("illegal %d Answer with two numbers: a heap, and how many stones to take.", seat)
      return
    end
    local heap, count = tonumber(first), tonumber(second)
    if not heaps[heap] or count < 1 or count > heaps[heap] then
      say("illegal %d It cannot take %s from heap %s.", seat, count, heap)
      return
    end
    heaps[heap] = heaps[heap] - count
    stones_left = stones_left - count
    draw(heaps, string.format("Player %d takes %d from heap %d", seat, count, heap))
    if stones_left == 0 then
      say("end %d Player %d has taken the last stone.", seat, seat)
      return
    end
    seat = 3 - seat
  end
end

local heap_count
for line in io.lines() do
  if line:match("^seed ") then
    chance = 1 + tonumber(line:match("%d+")) % 2147483646
  elseif line:match("^set heaps ") then
    heap_count = tonumber(line:match("%d+"))
  elseif line == "go" then
    break
  end
end
local heaps = {}
for heap = 1, heap_count do
  heaps[heap] = roll(MOST_STONES)
end
play(heaps)
