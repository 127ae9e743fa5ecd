-- The referee: it knows the rules, and Turnir does the rest.

local MOST_TURNS = 100
local BOXES_IN_A_ROW = 10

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
local function draw(boxes, low, high, mark, caption)
  local row = string.rep(".", low - 1) .. string.rep(mark, high - low + 1) .. string.rep(".", boxes - high)
  for start = 1, boxes, BOXES_IN_A_ROW do
    say("show %s", row:sub(start, start + BOXES_IN_A_ROW - 1))
  end
  say("frame %s", caption)
end

local function play(boxes, prize)
  local low, high = 1, boxes
  draw(boxes, low, high, "?", "The start")
  for turn = 1, MOST_TURNS do
    say("ask 1 %d %d", low, high)
    -- A bot may answer anything at all, so check the form before you use it.
    local digits = io.read():match("^answer 1 (%d+)$")
    local box = digits and tonumber(digits)
    if not box or box < 1 or box > boxes then
      say("illegal 1 Answer with a box, from 1 to %d.", boxes)
      return
    end
    if box == prize then
      draw(boxes, box, box, "*", "Box " .. box .. " has the prize")
      say("end %d The prize was in box %d.", turn, prize)
      return
    end
    if box < prize then
      low = math.max(low, box + 1)
    else
      high = math.min(high, box - 1)
    end
    draw(boxes, low, high, "?", "Box " .. box .. " is empty")
  end
  say("end %d The prize was not found.", MOST_TURNS)
end

local boxes
for line in io.lines() do
  if line:match("^seed ") then
    chance = 1 + tonumber(line:match("%d+")) % 2147483646
  elseif line:match("^set boxes ") then
    boxes = tonumber(line:match("%d+"))
  elseif line == "go" then
    break
  end
end
play(boxes, roll(boxes))
