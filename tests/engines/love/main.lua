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
      if shot.from then actor:face(shot.from:upper()) end
      for ms = 0, shot.ms do
        if ms == shot.turn then actor:face(shot.facing) end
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

local function print_facings()
  local facings = {}
  for index, case in ipairs(require("movements")) do
    facings[index] = player.facing_toward(case.x, case.y, case.current, case.directions)
  end
  print("facings: " .. table.concat(facings, " "))
  local plain = load_sheet(scene.sheets[1]):actor()
  print(pcall(plain.face, plain, "down"))
end

local function json(value)
  if type(value) ~= "table" then return tostring(value) end
  local fields = {}
  for key, item in pairs(value) do
    fields[#fields + 1] = ('"%s":%s'):format(key, json(item))
  end
  return "{" .. table.concat(fields, ",") .. "}"
end

local function print_walker(name)
  local actor = player.load(name .. "/cat.lua"):actor()
  actor:play("walk")
  actor:update(0.3)
  actor:face_toward(-1, 1)
  local frame = actor:frame()
  print(name .. ": " .. json({ sockets = frame.sockets, boxes = frame.boxes, velocity = actor.clip.stride_velocity }))
end

local function print_shots()
  local actor = player.load("gunner.lua"):actor()
  actor.on_event = function(name) print(("gunner: %s %s"):format(name, json(actor:frame().sockets.muzzle))) end
  actor:play("run+shoot")
  actor:update(actor.clip.seconds - 0.001)
end

function love.load()
  photograph("scene.png", scene.width, scene.height, 0, draw_scene)
  print_events()
  print_shots()
  print_facings()
  print_walker("whole")
  print_walker("half")
  local disc = player.load("disc.lua"):actor()
  for file, grey in pairs({ ["disc-on-white.png"] = 1, ["disc-on-black.png"] = 0 }) do
    photograph(file, 160, 160, grey, function() disc:draw(80.3, 140.3, 1, 6) end)
  end
  love.event.quit()
end
