# Draws the shots that gear.test.js wrote, and saves a picture.
extends "stage.gd"


func _initialize() -> void:
	await process_frame  # Godot 3: yield(self, "idle_frame")
	var scene: Dictionary = read_json("res://scene.json")
	open_view(scene.width, scene.height)
	var ground: ColorRect = ColorRect.new()
	ground.color = Color(0.6, 0.8, 0.4)
	ground.size = view.size  # Godot 3: ground.rect_size = view.size
	view.add_child(ground)
	for shot in scene.shots:
		var actor: Node2D = add_actor("res://%s/%s.tscn" % [shot.folder, shot.name], Vector2(shot.x, shot.y))
		actor.scale *= shot.scale
		actor.play_clip(shot.clip)
		actor.frame = shot.frame
		for item in shot.wear:
			actor.wear(item)
		actor.face(shot.facing)
		for item in shot.remove:
			actor.take_off(item)
		assert(actor.is_playing())
		hold(actor)
	var knight: Node2D = load("res://separate/knight.tscn").instantiate()  # Godot 3: var knight: Node2D = load("res://separate/knight.tscn").instance()
	knight.take_off("hat")
	knight.wear("spear")
	knight.wear("nonesuch")
	root.add_child(knight)
	knight.play("attack/right")
	listen(knight, "event", "_on_event")
	for tick in 200:
		if tick == 10:
			knight.wear("BOW")
		await process_frame  # Godot 3: yield(self, "idle_frame")
	report("worn", Array(knight.worn))
	photograph("res://scene.png")


func _on_event(event_name: String) -> void:
	report("event", event_name)
