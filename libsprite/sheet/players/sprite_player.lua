-- Plays libsprite sheets in LÖVE 11. Each export writes this file anew.

---@class sprite.Frame Lengths are pixels of the sheet.
---@field x integer
---@field y integer
---@field w integer
---@field h integer
---@field origin_x integer The feet, from the frame's top left.
---@field origin_y integer
---@field seconds number
---@field events string[]
---@field sockets table<string, {x: number, y: number, angle: number}> About the feet.
---@field boxes table<string, {x: number, y: number, w: number, h: number}> About the feet.
---@field quad love.Quad

---@class sprite.Clip
---@field image string
---@field texture love.Image
---@field loop boolean
---@field seconds number
---@field stride_speed number Pixels a second at which the feet do not slide.
---@field frames sprite.Frame[]

---@class sprite.Character
---@field name string
---@field first_clip string
---@field clips table<string, sprite.Clip>

---@class sprite.Sheet
---@field resolution number
---@field characters sprite.Character[]
local Sheet = {}
Sheet.__index = Sheet

---@class sprite.Actor
---@field character sprite.Character
---@field resolution number
---@field clip_name string
---@field clip sprite.Clip
---@field index integer Of the frame that is showing, from 1.
---@field time number Seconds into that frame.
---@field finished boolean Whether a one-shot has ended.
---@field entered boolean Whether that frame's events were given.
---@field on_event fun(name: string)? Called by `update`.
local Actor = {}
Actor.__index = Actor

local player = {}

---Loads a sheet's table, and its images from the same folder.
---@param path string Such as "assets/cat.lua".
---@return sprite.Sheet
function player.load(path)
  local sheet = assert(love.filesystem.load(path))()
  local folder = path:match("^(.*/)") or ""
  local textures = {}
  for _, character in ipairs(sheet.characters) do
    for _, clip in pairs(character.clips) do
      -- LÖVE would halve the size of an image named @2x, and the table's numbers are real pixels.
      clip.texture = textures[clip.image] or love.graphics.newImage(folder .. clip.image, { dpiscale = 1 })
      textures[clip.image] = clip.texture
      for _, frame in ipairs(clip.frames) do
        frame.quad = love.graphics.newQuad(frame.x, frame.y, frame.w, frame.h, clip.texture:getDimensions())
      end
    end
  end
  return setmetatable(sheet, Sheet)
end

---A new actor, playing its first clip. Any number can share a sheet.
---@param name string? Which character of an atlas; by default the first.
---@return sprite.Actor
function Sheet:actor(name)
  for _, character in ipairs(self.characters) do
    if name == nil or name == character.name then
      local actor = setmetatable({ character = character, resolution = self.resolution }, Actor)
      actor:play(character.first_clip)
      return actor
    end
  end
  error(("the sheet has no character '%s'"):format(name), 2)
end

---The sheet's own spelling of a clip's name, whatever the case of its letters from A to Z.
---@param clips table<string, sprite.Clip>
---@param name string
---@return string?
local function spelling(clips, name)
  if clips[name] then return name end
  for known in pairs(clips) do
    if known:lower() == tostring(name):lower() then return known end
  end
end

---Switches to a clip. Asking for the current one changes nothing, even once it has finished, so a game can
---call this every frame.
---@param name string
---@param restart boolean? Starts the current clip again.
function Actor:play(name, restart)
  local known = spelling(self.character.clips, name) or error(("there is no clip '%s'"):format(name), 2)
  if known == self.clip_name and not restart then return end
  self.clip = self.character.clips[known]
  self.clip_name, self.index, self.time, self.finished, self.entered = known, 1, 0, false, false
end

---@return sprite.Frame
function Actor:frame()
  return self.clip.frames[self.index]
end

---Advances the clip, and gives `on_event` the events of every frame that it reaches.
---@param dt number Seconds.
function Actor:update(dt)
  self.time = self.time + dt
  while not self.finished do
    local frame = self:frame()
    if not self.entered then
      self.entered = true
      for _, name in ipairs(frame.events) do
        if self.on_event then self.on_event(name) end
      end
    elseif self.time < frame.seconds then
      return
    elseif self.index < #self.clip.frames or self.clip.loop then
      self.time, self.index, self.entered = self.time - frame.seconds, self.index % #self.clip.frames + 1, false
    else
      self.finished = true
    end
  end
end

---Draws with the feet at `x`, `y`.
---@param x number
---@param y number
---@param facing number? -1 mirrors it.
---@param scale number?
function Actor:draw(x, y, facing, scale)
  local frame = self:frame()
  local size = (scale or 1) / self.resolution
  love.graphics.draw(self.clip.texture, frame.quad, x, y, 0, (facing or 1) * size, size, frame.origin_x, frame.origin_y)
end

return player
