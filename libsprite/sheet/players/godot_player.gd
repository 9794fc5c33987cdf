@tool  # Godot 3: tool
extends AnimatedSprite2D  # Godot 3: extends AnimatedSprite
## The script of libsprite's scenes. It gives events as a signal, moves the sockets and boxes, and
## draws separate items. Each export writes this file anew, so extend it rather than edit it.

## Given once for each event of each frame that is reached, even if the frame is never shown.
signal event(event_name)

## Each facing's share of the circle, in degrees clockwise from the right. A diagonal takes in both
## the 45 degrees of a top-down game and the 27 of an isometric one.
const SECTORS: Dictionary = {
	2: {"right": [-90, 90], "left": [90, 270]},
	4: {"right": [-45, 45], "down": [45, 135], "left": [135, 225], "up": [225, 315]},
	8:
	{
		"right": [-16, 16],
		"down_right": [16, 67.5],
		"down": [67.5, 112.5],
		"down_left": [112.5, 164],
		"left": [164, 196],
		"up_left": [196, 247.5],
		"up": [247.5, 292.5],
		"up_right": [292.5, 344],
	},
}
## How many degrees past its boundary a facing holds.
const STICKINESS: float = 6.0

## The separate items that are on. See `wear` and `take_off`.
@export var worn: PackedStringArray = PackedStringArray(): set = set_worn  # Godot 3: export var worn: PoolStringArray = PoolStringArray() setget set_worn

## The name of the clip that is playing, without its facing.
var clip: String: get = get_clip, set = play_clip  # Godot 3: var clip: String setget play_clip, get_clip
## Such as "down" or "up_left". Without directions it is "right" or "left".
var facing: String: get = get_facing, set = face  # Godot 3: var facing: String setget face, get_facing

var _heard_clip: String = ""
var _heard_animation: String = ""
var _heard_frame: int = -1  # The last frame whose events were given.
var _placed: Array = []  # What the sockets and boxes were last placed for.
var _begun: bool = false
var _switching: bool = false
var _rules_held: Array = []  # Whether each of the scene's rules holds for what is worn.


## The facing for a movement on screen. `current` holds while there is no movement, and a little
## way past its boundaries.
static func facing_toward(movement: Vector2, current: String = "right", count: int = 8) -> String:
	if movement == Vector2.ZERO:
		return current
	var best: String = current
	var least: float = INF
	for choice in SECTORS[count]:
		var sector: Array = SECTORS[count][choice]
		var turn: float = movement.angle() * 180 / PI - (sector[0] + sector[1]) / 2.0
		var outside: float = abs(wrapf(turn, -180, 180)) - (sector[1] - sector[0]) / 2.0
		if choice == current and outside < STICKINESS:
			return current
		if outside < least:
			best = choice
			least = outside
	return best


## Switches to a clip, facing as before. Asking for the current one changes nothing, even once it
## has finished, so a game can call this every frame. To start it again, call `restart`.
func play_clip(clip_name: String) -> void:
	if clip_name == get_clip():
		return
	var key: String = _find(clip_name + String(animation).substr(get_clip().length()))
	if key == "":
		push_error("%s has no clip '%s'" % [name, clip_name])
	elif key != String(animation):
		_start(key)


## Plays the current clip from its start.
func restart() -> void:
	_start(animation)


func get_clip() -> String:
	return _clip_data().get("clip", animation)


## Turns, and keeps the time in the clip. A left facing that the sheet lacks sets `flip_h`.
func face(wanted: String) -> void:
	if wanted == get_facing():
		return
	var side: String = wanted.to_lower()
	if not SECTORS[_directions()].has(side):
		push_error("%s has no facing '%s'" % [name, wanted])
		return
	var key: String = get_clip() + "/" + side
	flip_h = side.ends_with("left") and (_directions() == 2 or not _frames().has_animation(key))
	if _directions() > 2:
		_switch(_frames(), get_clip() + "/" + (_opposite(side) if flip_h else side))
	_place()


## Turns to the nearest of the sheet's facings to a movement on screen.
func face_toward(movement: Vector2) -> void:
	face(facing_toward(movement, get_facing(), _directions()))


func get_facing() -> String:
	var held: String = _clip_data().get("facing", "right")
	return _opposite(held) if flip_h else held


## The pixels a second, in the parent's space, at which the feet do not slide.
func stride_velocity() -> Vector2:
	return transform.basis_xform(_feet().basis_xform(_clip_data().get("stride", Vector2.ZERO)))


## The node that follows a socket, such as "hand_near"; null if there is none.
func socket(socket_name: String) -> Node2D:
	_place()
	return _child("sockets", socket_name) as Node2D


## The area that follows a box, such as "attack"; null if there is none.
func box(box_name: String) -> Area2D:
	_place()
	return _child("boxes", box_name) as Area2D


## Puts an item on, and takes off what it replaces. A weapon brings its own moves, from the same frame.
func wear(item: String) -> void:
	if _find_item(item) != "":
		set_worn(Array(worn) + [item])


func take_off(item: String) -> void:
	_dress()
	var rest: Array = Array(worn)
	rest.erase(_find_item(item))
	set_worn(rest)


## Wears just these. Of two that do not go together, the later stays.
func set_worn(items: PackedStringArray) -> void:  # Godot 3: func set_worn(items: PoolStringArray) -> void:
	worn = items
	# A scene that is loading sets its properties in any order.
	if is_inside_tree():
		_dress()


# Unlike `_process` and `_draw`, this also runs when a script that extends this one has its own.
func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		_begin()
		_dress()
	elif what == NOTIFICATION_READY:
		set_process(true)
	elif what == NOTIFICATION_PROCESS and _has_data():
		_give_events()
	elif what == NOTIFICATION_DRAW and _has_data():
		_place()
		_draw_layers()


# Godot 4's own `autoplay` would undo a clip or a facing that the game chose before or in `_ready`.
func _begin() -> void:
	if _begun or Engine.is_editor_hint():
		return
	_begun = true
	frame_changed.connect(_hear_frame)  # Godot 3: var _error: int = connect("frame_changed", self, "_hear_frame")
	if _has_data():
		play(animation)


func _dress() -> void:
	var items: Dictionary = get_meta("items")
	if items.size() == 0:
		return
	var kept: Array = []
	for wanted in worn:
		var item: String = _find_item(wanted)
		if item != "":
			for other in items[item].replaces + [item]:
				kept.erase(other)
			kept.append(item)
	# The inspector adds an empty name first, and takes each letter as it is typed.
	if not Engine.is_editor_hint() and Array(worn) != kept:
		worn = PackedStringArray(kept)  # Godot 3: worn = PoolStringArray(kept)
	_rules_held = []
	for rule in get_meta("rules"):
		var holds: bool = true
		for item in rule.with + rule.without:
			holds = holds and kept.has(item) == rule.with.has(item)
		_rules_held.append(holds)
	var wanted_frames: SpriteFrames = get_meta("unarmed")
	for item in kept:
		wanted_frames = items[item].get("frames", wanted_frames)
	if wanted_frames != _frames():
		_switch(wanted_frames, animation)
	_place()
	queue_redraw()  # Godot 3: update()


func _draw_layers() -> void:
	var numbers: Array = _frame_data(frame).get("layers", [])
	if numbers.size() == 0:
		return
	var picture: AtlasTexture = _frames().get_frame_texture(animation, frame)  # Godot 3: var picture: AtlasTexture = frames.get_frame(animation, frame)
	draw_set_transform_matrix(_feet())
	# Each has its rectangle on the page, its top left about the feet, and its rule.
	for i in range(0, numbers.size(), 7):
		if _rules_held[numbers[i + 6]]:
			var region: Rect2 = Rect2(numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3])
			var area: Rect2 = Rect2(Vector2(numbers[i + 4], numbers[i + 5]), region.size)
			draw_texture_rect_region(picture.atlas, area, region)
	draw_set_transform_matrix(Transform2D.IDENTITY)


func _hear_frame() -> void:
	if _switching or not _has_data():
		return
	# A game that turns with `play` passes through frame 0 before it sets the frame.
	if get_clip() == _heard_clip and String(animation) != _heard_animation:
		return
	if _frames().get_frame_count(animation) == 1 and _frames().get_animation_loop(animation):
		_heard_frame = -1
	_give_events()


func _give_events() -> void:
	if Engine.is_editor_hint() or not is_inside_tree():
		return
	_place()
	_heard_animation = animation
	var frames_data: Array = _clip_data().get("steps", [])
	if get_clip() != _heard_clip:
		_heard_clip = get_clip()
		_heard_frame = -1
	# A clip that plays backward goes from its first frame to its last.
	if frame < _heard_frame or (_heard_frame <= 0 and frame > 1 and frame == frames_data.size() - 1):
		_heard_frame = frame - 1
	# A listener may play another clip.
	while is_playing() and _heard_frame < frame and get_clip() == _heard_clip:
		_heard_frame += 1
		for event_name in _frame_data(_heard_frame).get("events", []):
			emit_signal("event", event_name)


func _place() -> void:
	var state: Array = [_frames(), animation, frame, _feet()]
	if Engine.is_editor_hint() or state == _placed:
		return
	_placed = state
	var data: Dictionary = _frame_data(frame)
	for key in data.get("sockets", {}):
		var marker: Node2D = _child("sockets", key)
		if marker == null:
			continue
		var at: Array = data.sockets[key]  # x, y, angle, depth, and -1 if it is mirrored
		var side: int = -1 if flip_h != flip_v else 1
		marker.position = _feet() * Vector2(at[0], at[1])
		marker.rotation = at[2] * side
		marker.scale = Vector2(-at[4] if flip_h else at[4], -1 if flip_v else 1)
		marker.show_behind_parent = at[3] < 0
	for key in get_meta("boxes"):
		var area: Area2D = _child("boxes", key)
		if area == null:
			continue
		var outline: CollisionShape2D = area.get_node("shape")
		var rect: Rect2 = data.get("boxes", {}).get(key, Rect2())
		# Physics refuses this change while it reports a collision.
		outline.set_deferred("disabled", rect.size == Vector2.ZERO)
		if rect.size != Vector2.ZERO:
			area.position = _feet() * (rect.position + rect.size / 2)
			outline.shape.size = rect.size  # Godot 3: outline.shape.extents = rect.size / 2


func _start(key: String) -> void:
	_switching = true
	stop()
	animation = key
	frame = 0
	play(key)
	_switching = false
	_heard_frame = -1
	_place()


# Shows another animation from the same point in time.
func _switch(to_frames: SpriteFrames, key: String) -> void:
	var was_playing: bool = is_playing()
	var index: int = frame
	var progress: float = frame_progress  # Godot 3:
	_switching = true
	sprite_frames = to_frames  # Godot 3: frames = to_frames
	animation = key
	if was_playing and not is_playing():
		play(key)
	set_frame_and_progress(index, progress)  # Godot 3: frame = index
	_switching = false
	_heard_animation = key
	_heard_frame = int(min(_heard_frame, frame))


# The sheet's own spelling of an animation, or "".
func _find(key: String) -> String:
	if _frames().has_animation(key):
		return key
	for known in _frames().get_animation_names():
		if known.to_lower() == key.to_lower():
			return known
	return ""


func _find_item(item: String) -> String:
	for known in get_meta("items"):
		if known.to_lower() == item.to_lower():
			return known
	if not Engine.is_editor_hint():
		push_error("%s has no item '%s'" % [name, item])
	return ""


func _child(kind: String, child_name: String) -> Node:
	return get_node_or_null(get_meta(kind)[child_name]) if get_meta(kind).has(child_name) else null


# A game may give the sprite frames of its own.
func _has_data() -> bool:
	return _frames() != null and _frames().has_meta("clips")


# From the sheet's pixels about the feet to this node's space.
func _feet() -> Transform2D:
	var canvas: Vector2 = _frames().get_meta("canvas")
	var mirror: Vector2 = Vector2(-1 if flip_h else 1, -1 if flip_v else 1)
	var middle: Vector2 = offset if centered else offset + canvas / 2
	var origin: Vector2 = middle + mirror * (_frames().get_meta("pivot") - canvas / 2)
	return Transform2D(Vector2(mirror.x, 0), Vector2(0, mirror.y), origin)


func _opposite(side: String) -> String:
	return side.replace("left", "right") if side.ends_with("left") else side.replace("right", "left")


func _directions() -> int:
	return _frames().get_meta("directions")


func _frames() -> SpriteFrames:
	return sprite_frames  # Godot 3: return frames


func _clip_data() -> Dictionary:
	return _frames().get_meta("clips").get(String(animation), {})


func _frame_data(index: int) -> Dictionary:
	var frames_data: Array = _clip_data().get("steps", [])
	return frames_data[index] if index < frames_data.size() else {}
