# Draws a pixel-art knight, magnified, for pixel.test.js, and saves a picture.
extends "stage.gd"


func _initialize() -> void:
	await process_frame  # Godot 3: yield(self, "idle_frame")
	var scene: Dictionary = read_json("res://scene.json")
	open_view(scene.width, scene.height)
	for shot in scene.shots:
		var actor: Node2D = add_actor("res://pixel/knight.tscn", Vector2(shot.x, shot.y))
		actor.scale *= shot.scale
		actor.play_clip("walk")
		hold(actor)
	photograph("res://scene.png")
