@tool
extends "../suite.gd"
## These run in Godot's editor.

const SCENE := "res://tests/scratch.tscn"


func _open_empty_scene() -> Node:
	await frames(10)
	while EditorInterface.get_edited_scene_root() != null:
		EditorInterface.close_scene()
	EditorInterface.open_scene_from_path(write(SCENE, '[gd_scene format=3]\n[node name="Root" type="Node2D"]\n'))
	EditorInterface.set_main_screen_editor("2D")
	await frames(3)
	return EditorInterface.get_edited_scene_root()


## Drags it as the FileSystem dock does, to that place in the 2D view.
func _drag(path: String, place: Vector2) -> void:
	var view: Control = EditorInterface.get_editor_viewport_2d().get_parent()
	view.warp_mouse(place)
	await frames(2)
	EditorInterface.get_file_system_dock().force_drag({"type": "files", "files": [path]}, null)
	var release := InputEventMouseButton.new()
	release.button_index = MOUSE_BUTTON_LEFT
	for event: InputEventMouse in [InputEventMouseMotion.new(), release]:
		event.position = view.global_position + place
		event.global_position = event.position
		get_viewport().push_input(event)
		await frames(1)


func test_a_dropped_file_plays_and_is_saved() -> void:
	var root := await _open_empty_scene()
	await _drag("res://effects/torch.json", Vector2(300, 200))
	var player: DriftlessPlayer2D = root.get_node("Torch")
	var in_view := EditorInterface.get_editor_viewport_2d().global_canvas_transform * player.position
	near_point(in_view, Vector2(300, 200), 3.0)
	check(player in EditorInterface.get_selection().get_selected_nodes(), "it is selected")
	await eventually(func() -> bool: return player.get_time() > 0.1, "it plays")
	EditorInterface.save_scene()
	check('path="res://effects/torch.json"' in FileAccess.get_file_as_string(SCENE), "the scene names the file")
	var undo := InputEventKey.new()
	undo.keycode = KEY_Z
	undo.ctrl_pressed = true
	undo.pressed = true
	get_viewport().push_input(undo)
	await frames(1)
	equal(root.get_child_count(), 0)


func test_the_first_scan_knows_effects() -> void:
	equal(EditorInterface.get_resource_filesystem().get_file_type("res://effects/rain.json"), "Resource")


func test_a_changed_file_reloads_and_is_never_written() -> void:
	var root := await _open_empty_scene()
	var files := EditorInterface.get_resource_filesystem()
	var path := write("res://tests/changing.json", effect_text({"emitters": [single()]}))
	files.update_file(path)
	var effect: DriftlessEffect = load(path)
	var player := player_of(effect, root)
	player.owner = root
	# Godot tells a change by the file's time, in whole seconds.
	OS.delay_msec(1100)
	var text := effect_text({"emitters": [single()], "parameters": [{"name": "added", "default": 0.5}]})
	write(path, text)
	files.scan_sources()
	await files.resources_reload
	await frames(2)
	equal(player.get("parameters/added"), 0.5)
	EditorInterface.save_scene()
	equal(FileAccess.get_file_as_string(path), text)


func test_an_effect_that_ends_repeats() -> void:
	var root := await _open_empty_scene()
	var player := manual_player_of(effect_with({"loop": false, "emitters": [single({"lifetime": 1})]}), root)
	player.free_when_finished = true
	player.advance(30.0)
	equal(player.get_particle_count(), 1)
	equal(player.is_queued_for_deletion(), false)


func test_an_image_that_is_imported_again_shows() -> void:
	await _open_empty_scene()
	var viewport := stage()
	var image := Image.create_empty(4, 4, false, Image.FORMAT_RGB8)
	var look := {"texture": "paint.png", "size": {"start": 1}, "opacity": 1}
	var path := write("res://tests/painted.json", effect_text({"emitters": [single({"look": look})]}))
	for color: Color in [Color.RED, Color.BLUE]:
		image.fill(color)
		image.save_png("res://tests/paint.png")
		EditorInterface.get_resource_filesystem().update_file("res://tests/paint.png")
		EditorInterface.get_resource_filesystem().reimport_files(["res://tests/paint.png"])
		if color == Color.RED:
			player_of(DriftlessEffect.from_file(path), viewport).speed_scale = 0.0
		await frames(2)
		await shows(viewport, Vector2i(9, 9), color)
