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
---@field sockets table<string, {x: number, y: number, angle: number, depth: number, flip: boolean}> About the feet.
---@field boxes table<string, {x: number, y: number, w: number, h: number}> About the feet.
---@field quad love.Quad
---@field layers sprite.Layer[]? In a sheet with separate items, drawn over the frame in this order.

---@class sprite.Layer Its rectangle on the page, its top left about the feet, and its rule, which counts from 0.
---@field [integer] integer
---@field quad love.Quad

---@class sprite.Item
---@field replaces string[]
---@field worn boolean At first.
---@field character string? For a weapon: whose clips to play while it is held.

---@class sprite.Clip
---@field image string
---@field texture love.Image
---@field loop boolean
---@field seconds number
---@field stride_speed number Pixels a second at which the feet do not slide.
---@field stride_velocity {x: number, y: number} The same on screen, for the clip's facing.
---@field flip boolean? Whether its pictures are those of a right facing, to be drawn mirrored.
---@field frames sprite.Frame[]

---@class sprite.Character
---@field name string
---@field first_clip string
---@field clips table<string, sprite.Clip> By name, which with directions is such as "run/down".
---@field mirrors table<string, string>? For each clip that the sheet leaves out, the one to flip.
---@field items table<string, sprite.Item>?
---@field rules {with: string[], without: string[]}[]?

---@class sprite.Sheet
---@field resolution number
---@field directions integer? 4 or 8.
---@field pixel_art boolean?
---@field characters sprite.Character[]
local Sheet = {}
Sheet.__index = Sheet

---@class sprite.Actor
---@field sheet sprite.Sheet
---@field wearer sprite.Character
---@field character sprite.Character The wearer, or the one that has its clips with the weapon that it holds.
---@field worn table<string, true> The separate items that are on. Change it with `wear` and `take_off`.
---@field rules_held boolean[] For each of the wearer's rules.
---@field resolution number
---@field directions integer?
---@field facing string? Set if the sheet has directions. Change it with `face`.
---@field clip_name string Without the facing.
---@field clip sprite.Clip
---@field index integer Of the frame that is showing, from 1.
---@field time number Seconds into that frame.
---@field finished boolean Whether a one-shot has ended.
---@field entered boolean Whether that frame's events were given.
---@field on_event fun(name: string)? Called by `update`.
local Actor = {}
Actor.__index = Actor

local player = {}

-- Each facing's share of the circle, in degrees clockwise from the right. A diagonal takes in both the 45 degrees
-- of a top-down game and the 27 of an isometric one.
local SECTORS = {
  [4] = { { "right", -45, 45 }, { "down", 45, 135 }, { "left", 135, 225 }, { "up", 225, 315 } },
  [8] = {
    { "right", -16, 16 }, { "down_right", 16, 67.5 }, { "down", 67.5, 112.5 }, { "down_left", 112.5, 164 },
    { "left", 164, 196 }, { "up_left", 196, 247.5 }, { "up", 247.5, 292.5 }, { "up_right", 292.5, 344 },
  },
}

-- How many degrees past its boundary a facing holds.
local STICKINESS = 6

---The facing for a movement on screen, with y down.
---@param x number
---@param y number
---@param current string? It holds while there is no movement, and a little way past its boundaries.
---@param directions integer? 4 or 8, which is the default.
---@return string
function player.facing_toward(x, y, current, directions)
  local sectors = SECTORS[directions or 8] or error(("there can be 4 or 8 directions, not %s"):format(directions), 2)
  current = current or "right"
  if x == 0 and y == 0 then return current end
  local angle = math.deg(math.atan2(y, x))
  local best, least = current, math.huge
  for _, sector in ipairs(sectors) do
    local facing, from, to = unpack(sector)
    local outside = math.abs((angle - (from + to) / 2 + 180) % 360 - 180) - (to - from) / 2
    if facing == current and outside < STICKINESS then return current end
    if outside < least then best, least = facing, outside end
  end
  return best
end

---@generic T: table
---@param original T
---@param changes table
---@return T
local function changed(original, changes)
  for key, value in pairs(original) do
    if changes[key] == nil then changes[key] = value end
  end
  return changes
end

---@param clip sprite.Clip
---@return sprite.Clip
local function mirrored(clip)
  local frames = {}
  for index, frame in ipairs(clip.frames) do
    local sockets, boxes = {}, {}
    for name, socket in pairs(frame.sockets) do
      sockets[name] = changed(socket, { x = -socket.x, angle = -socket.angle, flip = not socket.flip })
    end
    for name, box in pairs(frame.boxes) do
      boxes[name] = changed(box, { x = -box.x - box.w })
    end
    frames[index] = changed(frame, { sockets = sockets, boxes = boxes })
  end
  local velocity = { x = -clip.stride_velocity.x, y = clip.stride_velocity.y }
  return changed(clip, { frames = frames, stride_velocity = velocity, flip = true })
end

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
      if sheet.pixel_art then
        clip.texture:setFilter("nearest", "nearest")
      end
      for _, frame in ipairs(clip.frames) do
        frame.quad = love.graphics.newQuad(frame.x, frame.y, frame.w, frame.h, clip.texture:getDimensions())
        for _, layer in ipairs(frame.layers or {}) do
          layer.quad = love.graphics.newQuad(layer[1], layer[2], layer[3], layer[4], clip.texture:getDimensions())
        end
      end
    end
    for left, right in pairs(character.mirrors or {}) do
      character.clips[left] = mirrored(character.clips[right])
    end
  end
  return setmetatable(sheet, Sheet)
end

---@param sheet sprite.Sheet
---@param name string?
---@return sprite.Character
local function character_named(sheet, name)
  for _, character in ipairs(sheet.characters) do
    if name == nil or name == character.name then return character end
  end
  error(("the sheet has no character '%s'"):format(name), 3)
end

---Brings the actor's clips and rules into line with what it wears, and keeps its frame.
---@param actor sprite.Actor
local function dress(actor)
  local wearer = actor.wearer
  actor.character = wearer
  for item in pairs(actor.worn) do
    local armed = wearer.items[item].character
    if armed then actor.character = character_named(actor.sheet, armed) end
  end
  for index, rule in ipairs(wearer.rules or {}) do
    local holds = true
    for _, item in ipairs(rule.with) do holds = holds and actor.worn[item] == true end
    for _, item in ipairs(rule.without) do holds = holds and not actor.worn[item] end
    actor.rules_held[index] = holds
  end
  actor.clip = actor.character.clips[actor.clip_name .. (actor.facing and "/" .. actor.facing or "")]
  actor.index = actor.finished and #actor.clip.frames or math.min(actor.index, #actor.clip.frames)
end

---A new actor, playing its first clip and facing right. Any number can share a sheet.
---@param name string? Which character of an atlas; by default the first.
---@return sprite.Actor
function Sheet:actor(name)
  local character = character_named(self, name)
  local actor = setmetatable({ sheet = self, wearer = character, character = character }, Actor)
  actor.resolution, actor.worn, actor.rules_held = self.resolution, {}, {}
  actor.directions, actor.facing = self.directions, self.directions and "right"
  actor:play(character.first_clip)
  for item, facts in pairs(character.items or {}) do
    actor.worn[item] = facts.worn or nil
  end
  dress(actor)
  return actor
end

---The sheet's own spelling of a clip's or an item's name, whatever the case of its letters from A to Z.
---@param named table<string, table>
---@param name string
---@return string?
local function spelling(named, name)
  if named[name] then return name end
  for known in pairs(named) do
    if known:lower() == tostring(name):lower() then return known end
  end
end

---Switches to a clip. Asking for the current one changes nothing, even once it has finished, so a game can
---call this every frame.
---@param name string Such as "run". The actor faces as it did.
---@param restart boolean? Starts the current clip again.
function Actor:play(name, restart)
  local suffix = self.facing and "/" .. self.facing or ""
  local key = spelling(self.character.clips, tostring(name) .. suffix)
    or error(("there is no clip '%s'"):format(name), 2)
  local known = key:sub(1, #key - #suffix)
  if known == self.clip_name and not restart then return end
  self.clip = self.character.clips[key]
  self.clip_name, self.index, self.time, self.finished, self.entered = known, 1, 0, false, false
end

---Turns, and keeps the time in the clip. The sheet must have directions.
---@param facing string Such as "down" or "up_left".
function Actor:face(facing)
  local key = self.directions and spelling(self.character.clips, self.clip_name .. "/" .. tostring(facing))
    or error(("the sheet has no facing '%s'"):format(facing), 2)
  self.clip, self.facing = self.character.clips[key], key:sub(#self.clip_name + 2)
end

---Turns to the nearest of the sheet's directions to a movement on screen. With no movement it stays as it is.
---@param x number
---@param y number
function Actor:face_toward(x, y)
  self:face(player.facing_toward(x, y, self.facing, self.directions))
end

---@param actor sprite.Actor
---@param name string
---@return string
local function item_named(actor, name)
  return spelling(actor.wearer.items or {}, name) or error(("there is no item '%s'"):format(name), 3)
end

---Puts a separate item on, and takes off what it replaces. A weapon brings its own moves, from the same frame.
---@param name string Such as "hat".
function Actor:wear(name)
  local item = item_named(self, name)
  for _, other in ipairs(self.wearer.items[item].replaces) do
    self.worn[other] = nil
  end
  self.worn[item] = true
  dress(self)
end

---@param name string
function Actor:take_off(name)
  self.worn[item_named(self, name)] = nil
  dress(self)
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
---@param side number? -1 mirrors it.
---@param scale number?
function Actor:draw(x, y, side, scale)
  local frame = self:frame()
  local size = (scale or 1) / self.resolution
  local across = (side or 1) * (self.clip.flip and -size or size)
  love.graphics.draw(self.clip.texture, frame.quad, x, y, 0, across, size, frame.origin_x, frame.origin_y)
  for _, layer in ipairs(frame.layers or {}) do
    if self.rules_held[layer[7] + 1] then
      love.graphics.draw(self.clip.texture, layer.quad, x, y, 0, across, size, -layer[5], -layer[6])
    end
  end
end

return player
