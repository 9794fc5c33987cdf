# Uses the scenes' events, sockets, boxes, stride and facing as a game would, and reports what it finds.
extends "stage.gd"

var heard: Array = []
var struck: Array = []
var fighter: Node2D
var target: Node2D


func _initialize() -> void:
	await process_frame  # Godot 3: yield(self, "idle_frame")
	open_view(720, 330)
	var facings: Array = []
	var player: Script = load("res://whole/sprite_player.gd")
	for case in read_json("res://movements.json"):
		facings.append(player.facing_toward(Vector2(case.x, case.y), case.current, int(case.directions)))
	report("facings", facings)
	for folder in ["whole", "half"]:
		report_walker(folder)
	await report_events()  # Godot 3: yield(report_events(), "completed")
	await report_heir()  # Godot 3: yield(report_heir(), "completed")
	await report_fight()  # Godot 3: yield(report_fight(), "completed")
	await report_manual()  # Godot 3: yield(report_manual(), "completed")
	show_marks()
	photograph("res://game-data.png")


func wait(ticks: int) -> void:
	for _tick in ticks:
		await process_frame  # Godot 3: yield(self, "idle_frame")


func data_of(actor: Node2D) -> Dictionary:
	var stride: Vector2 = actor.stride_velocity()
	var data: Dictionary = {"sockets": {}, "boxes": {}, "velocity": {"x": stride.x, "y": stride.y}}
	for key in actor.get_meta("sockets"):
		var node: Node2D = actor.socket(key)
		data.sockets[key] = {"x": node.position.x, "y": node.position.y, "angle": node.rotation}
		data.sockets[key].flip = node.scale.x < 0
		data.sockets[key].behind = node.show_behind_parent
	var rect: Rect2 = rect_of(actor.box("body"))
	data.boxes.body = {"x": rect.position.x, "y": rect.position.y, "w": rect.size.x, "h": rect.size.y}
	return data


func rect_of(area: Area2D) -> Rect2:
	var size: Vector2 = area.get_child(0).shape.size  # Godot 3: var size: Vector2 = area.get_child(0).shape.extents * 2
	return Rect2(area.position - size / 2, size)


func report_walker(folder: String) -> void:
	var cat: Node2D = add_actor("res://%s/cat.tscn" % folder, Vector2.ZERO)
	cat.play_clip("walk")
	cat.frame = 4
	cat.face_toward(Vector2(-1, 1))
	report(folder, data_of(cat))
	cat.facing = "down_right"
	cat.flip_h = true
	report(folder + " flipped", [cat.clip, cat.facing, data_of(cat)])
	cat.play_clip("nonesuch")
	cat.face("nonesuch")
	cat.free()


func _on_event(event_name: String) -> void:
	heard.append(event_name)


func report_heard(label: String) -> void:
	report(label, heard)
	heard = []


# Each clip of bell.toml has four frames of 50 ms.
func report_events() -> void:
	var bell: Node2D = add_actor("res://bell/bell.tscn", Vector2.ZERO)
	listen(bell, "event", "_on_event")
	await wait(55)  # Godot 3: yield(wait(55), "completed")
	report_heard("loop")
	bell.face("up")
	bell.face("left")
	var index: int = bell.frame
	bell.play("peal/down")
	bell.frame = index
	await wait(3)  # Godot 3: yield(wait(3), "completed")
	report_heard("turned")
	bell.play("toll/down")
	await wait(80)  # Godot 3: yield(wait(80), "completed")
	report_heard("once")
	bell.restart()
	bell.speed_scale = 35
	await wait(6)  # Godot 3: yield(wait(6), "completed")
	report_heard("hurried")
	bell.speed_scale = 1
	bell.play_clip("peal")
	bell.frame = 2
	await wait(2)  # Godot 3: yield(wait(2), "completed")
	report_heard("skipped")
	bell.stop()
	bell.frame = 0
	await wait(2)  # Godot 3: yield(wait(2), "completed")
	report_heard("stopped")
	report("names", [bell.get_meta("sockets").keys(), bell.socket("a:b") != bell.socket("a.b")])
	# A game may drop a node that it does not need, or give the sprite other frames.
	bell.box("body").free()
	bell.play("peal/down")
	await wait(15)  # Godot 3: yield(wait(15), "completed")
	bell.sprite_frames = SpriteFrames.new()  # Godot 3: bell.frames = SpriteFrames.new()
	await wait(2)  # Godot 3: yield(wait(2), "completed")
	bell.free()


func report_heir() -> void:
	var bell: Node2D = load("res://bell/bell.tscn").instantiate()  # Godot 3: var bell: Node2D = load("res://bell/bell.tscn").instance()
	bell.set_script(load("res://heir.gd"))
	heard = []
	listen(bell, "event", "_on_event")
	view.add_child(bell)
	await wait(60)  # Godot 3: yield(wait(60), "completed")
	report("heir", [bell.facing, heard])
	bell.free()


func _on_struck(area: Area2D) -> void:
	if area == target.box("body"):
		struck.append(fighter.frame)
		target.play_clip("attack")


func report_fight() -> void:
	fighter = add_actor("res://knight/knight.tscn", Vector2(100, 0))
	target = add_actor("res://knight/knight.tscn", Vector2(40, 0))
	target.flip_h = true
	listen(fighter.box("attack"), "area_entered", "_on_struck")
	for side in ["right", "left"]:
		struck = []
		fighter.face(side)
		fighter.play_clip("attack")
		await wait(110)  # Godot 3: yield(wait(110), "completed")
		fighter.play_clip("idle")
		report("struck " + side, struck)
	fighter.free()
	target.free()


# The lines of docs/engines.md, with the left arrow held.
func report_manual() -> void:
	var hero: Node2D = load("res://manual.gd").new()
	view.add_child(hero)
	Input.action_press("ui_left")
	await wait(150)  # Godot 3: yield(wait(150), "completed")
	report("manual", [hero.position.x, hero.cat.facing])
	hero.free()


func add_mark(parent: Node, rect: Rect2, color: Color) -> void:
	var mark: Polygon2D = Polygon2D.new()
	var across: Vector2 = Vector2(rect.size.x, 0)
	mark.polygon = [rect.position, rect.position + across, rect.end, rect.end - across]
	mark.color = color
	parent.add_child(mark)


# A picture for people: a stick in each near hand, and the boxes.
func show_marks() -> void:
	add_mark(view, Rect2(0, 0, 720, 330), Color(0.56, 0.79, 0.48))
	var actors: Array = []
	for side in load("res://half/sprite_player.gd").SECTORS[8]:
		actors.append(add_actor("res://half/cat.tscn", Vector2(45 + 90 * actors.size(), 100)))
		actors[-1].face(side)
	for side in ["right", "left"]:
		actors.append(add_actor("res://knight/knight.tscn", Vector2(150 if side == "right" else 570, 310)))
		actors[-1].scale = Vector2(2, 2)
		actors[-1].face(side)
		actors[-1].play_clip("attack")
		actors[-1].frame = struck[0]
		add_box_mark(actors[-1].box("attack"), Color(1, 0, 0, 0.3))
	for actor in actors:
		hold(actor)
		add_mark(actor.socket("hand_near"), Rect2(0, -1, 30, 2), Color(1, 0, 1))
		add_box_mark(actor.box("body"), Color(0, 0, 1, 0.2))


func add_box_mark(area: Area2D, color: Color) -> void:
	add_mark(area, Rect2(-rect_of(area).size / 2, rect_of(area).size), color)
