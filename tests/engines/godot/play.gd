# Plays the scene that desktop.test.js wrote, stopping each sprite at its own time, then saves a picture.
extends SceneTree

var view = Viewport.new()
var running = {}  # The shot of each sprite that has not been stopped.
var manual = load("res://manual.gd").new()  # The lines of docs/engines.md.
var elapsed = 0.0
var frames_to_draw = 3


func _initialize():
	var file = File.new()
	file.open("res://scene.json", File.READ)
	var scene = parse_json(file.get_as_text())
	view.size = Vector2(scene.width, scene.height)
	view.usage = Viewport.USAGE_2D
	view.render_target_v_flip = true
	view.render_target_update_mode = Viewport.UPDATE_DISABLED
	root.add_child(view)
	for sheet in scene.sheets:
		var stem = sheet.name if sheet.id == "atlas" else sheet.stems[0]
		var packed = load("res://%s/%s.tscn" % [sheet.folder, stem])
		for shot in sheet.shots:
			var actor = packed.instance()
			actor.position = Vector2(shot.x, shot.y)
			actor.flip_h = shot.flip
			view.add_child(actor)
			running[actor] = shot


func _idle(delta):
	for actor in running.keys():
		var shot = running[actor]
		if shot.has("facing"):
			manual.play_facing(actor, shot.clip, shot.from if elapsed < shot.turn else shot.facing)
			actor.flip_h = actor.flip_h != shot.flip
		# The scene starts the first clip by itself.
		elif actor.animation != shot.clip:
			actor.play(shot.clip)
		if elapsed >= shot.get("restart", INF):
			shot.erase("restart")
			actor.stop()
			actor.frame = 0
			actor.play(shot.clip)
		if elapsed >= shot.ms:
			actor.stop()
			running.erase(actor)
	elapsed += delta * 1000
	if not running.empty():
		return
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	frames_to_draw -= 1
	if frames_to_draw == 0:
		view.get_texture().get_data().save_png("res://scene.png")
		quit()
