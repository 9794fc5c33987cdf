-- Draws the shots that gear.test.js wrote, saves a picture, and quits. That test makes this the game's main.lua.

local player = require("separate.sprite_player")
local scene = require("scene")

local function draw_shots()
  local sheets = {}
  love.graphics.clear(0.6, 0.8, 0.4, 1)
  for _, shot in ipairs(scene.shots) do
    sheets[shot.folder] = sheets[shot.folder] or player.load(("%s/%s.lua"):format(shot.folder, shot.stem))
    local actor = sheets[shot.folder]:actor(shot.name)
    actor:play(shot.clip)
    actor.index = shot.frame + 1
    for _, item in ipairs(shot.wear) do actor:wear(item) end
    actor:face(shot.facing)
    for _, item in ipairs(shot.remove) do actor:take_off(item) end
    actor:draw(shot.x, shot.y, 1, shot.scale)
  end
end

local function print_archer()
  local knight = player.load("separate/knight.lua"):actor()
  knight.on_event = function(name) print(('event: "%s"'):format(name)) end
  knight:take_off("hat")
  knight:wear("spear")
  print(pcall(knight.wear, knight, "nonesuch"))
  knight:play("attack")
  knight:update(0.05)
  knight:wear("BOW")
  knight:update(1)
  for item in pairs(knight.worn) do print(('worn: ["%s"]'):format(item)) end
end

function love.load()
  local canvas = love.graphics.newCanvas(scene.width, scene.height)
  canvas:renderTo(draw_shots)
  local out = assert(io.open("scene.png", "wb"))
  out:write(canvas:newImageData():encode("png"):getString())
  out:close()
  print_archer()
  love.event.quit()
end
