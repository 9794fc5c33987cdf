-- Draws the scene that desktop.test.js wrote, saves pictures of it, and quits.

local player = require("sprite_player")
local scene = require("scene")

local function photograph(file, width, height, grey, draw)
  local canvas = love.graphics.newCanvas(width, height)
  canvas:renderTo(function()
    love.graphics.clear(grey, grey, grey, 1)
    draw()
  end)
  local out = assert(io.open(file, "wb"))
  out:write(canvas:newImageData():encode("png"):getString())
  out:close()
end

local function load_sheet(entry)
  return player.load(entry.folder .. "/" .. entry.stems[1] .. ".lua")
end

local function draw_scene()
  for _, entry in ipairs(scene.sheets) do
    local sheet = load_sheet(entry)
    for _, shot in ipairs(entry.shots) do
      local actor = sheet:actor(entry.name)
      for ms = 0, shot.ms do
        actor:play(ms % 2 == 0 and shot.clip or shot.clip:upper(), ms == shot.restart)
        actor:update(0.001)
      end
      actor:draw(shot.x, shot.y, shot.flip and -1 or 1)
    end
  end
end

local function print_events()
  local actor, events = load_sheet(scene.sheets[1]):actor(), {}
  actor.on_event = function(name) events[#events + 1] = name end
  actor:play("leap")
  actor:update(5)
  actor:play("leap")
  actor:update(5)
  print(("events: %s finished: %s"):format(table.concat(events, " "), tostring(actor.finished)))
end

function love.load()
  photograph("scene.png", scene.width, scene.height, 0, draw_scene)
  print_events()
  local disc = player.load("disc.lua"):actor()
  for file, grey in pairs({ ["disc-on-white.png"] = 1, ["disc-on-black.png"] = 0 }) do
    photograph(file, 160, 160, grey, function() disc:draw(80.3, 140.3, 1, 6) end)
  end
  love.event.quit()
end
