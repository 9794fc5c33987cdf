# What the test scripts share.
extends SceneTree

var view: SubViewport = SubViewport.new()  # Godot 3: var view: Viewport = Viewport.new()
var ticks_left: int = 2000


# An error in a script stops only that script, and the game would go on for ever.
func _process(_delta: float) -> bool:  # Godot 3: func _idle(_delta: float):
	ticks_left -= 1
	if ticks_left == 0:
		quit()
	return false


func read_json(path: String):
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)  # Godot 3: var file: File = File.new()
	assert(file != null)  # Godot 3: file.open(path, File.READ)
	return JSON.parse_string(file.get_as_text())  # Godot 3: return parse_json(file.get_as_text())


func report(label: String, value) -> void:
	print(label, ": ", JSON.stringify(value))  # Godot 3: print(label, ": ", to_json(value))


func open_view(width: int, height: int) -> void:
	view.size = Vector2i(width, height)  # Godot 3: view.size = Vector2(width, height)
	view.disable_3d = true  # Godot 3: view.usage = Viewport.USAGE_2D
	view.transparent_bg = false  # Godot 3: view.render_target_v_flip = true
	view.render_target_update_mode = view.UPDATE_DISABLED
	root.add_child(view)


func add_actor(path: String, at: Vector2) -> Node2D:
	var actor: Node2D = load(path).instantiate()  # Godot 3: var actor: Node2D = load(path).instance()
	actor.position = at
	view.add_child(actor)
	return actor


func listen(source: Object, signal_name: String, method: String) -> void:
	source.connect(signal_name, Callable(self, method))  # Godot 3: source.connect(signal_name, self, method)


func hold(actor: Node2D) -> void:
	actor.pause()  # Godot 3: actor.stop()


# Saves the view, and quits.
func photograph(path: String) -> void:
	view.render_target_update_mode = view.UPDATE_ALWAYS
	for _tick in 3:
		await process_frame  # Godot 3: yield(self, "idle_frame")
	view.get_texture().get_image().save_png(path)  # Godot 3: view.get_texture().get_data().save_png(path)
	quit()
