# Plays the scene that godot.test.js wrote, stopping each sprite at its own time, then saves a picture.
extends "stage.gd"

var running: Dictionary = {}  # The shot of each sprite that has not been stopped.


func _initialize() -> void:
	await process_frame  # Godot 3: yield(self, "idle_frame")
	var scene: Dictionary = read_json("res://scene.json")
	open_view(scene.width, scene.height)
	for sheet in scene.sheets:
		var stem: String = sheet.name if sheet.id == "atlas" else sheet.stems[0]
		for shot in sheet.shots:
			running[add_actor("res://%s/%s.tscn" % [sheet.folder, stem], Vector2(shot.x, shot.y))] = shot
	var elapsed: int = 0
	while running.size() > 0:
		for actor in running.keys():
			direct(actor, running[actor], elapsed)
		await process_frame  # Godot 3: yield(self, "idle_frame")
		elapsed += 5
	photograph("res://scene.png")


func direct(actor: Node2D, shot: Dictionary, elapsed: int) -> void:
	if shot.has("facing"):
		actor.facing = shot.from if elapsed < shot.turn else shot.facing
	actor.play_clip(shot.clip if elapsed % 2 == 1 else shot.clip.to_upper())
	if elapsed >= shot.get("restart", INF):
		shot.erase("restart")
		actor.restart()
	if elapsed >= shot.ms:
		actor.flip_h = actor.flip_h != shot.flip
		hold(actor)
		running.erase(actor)
