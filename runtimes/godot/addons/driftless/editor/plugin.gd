@tool
extends EditorPlugin
## Makes a player of each effect file that is dropped into the 2D view.

const DropZone := preload("drop_zone.gd")

var _drop_zone: DropZone


func _enter_tree() -> void:
	set_force_draw_over_forwarding_enabled()
	update_overlays()
	# It registers itself. In a project's first scan, Godot makes its own only after the files.
	DriftlessEffectLoader.new()
	_find_effects(EditorInterface.get_resource_filesystem().get_filesystem())


func _exit_tree() -> void:
	if _drop_zone != null:
		_drop_zone.free()


## Only here does Godot hand out the control that takes the 2D view's input.
func _forward_canvas_force_draw_over_viewport(view: Control) -> void:
	if _drop_zone == null:
		_drop_zone = DropZone.new()
		_drop_zone.dropped.connect(_add_players)
		view.add_child.call_deferred(_drop_zone)


## Godot remembers an effect as plain JSON, with no images, if it saw the file before the add-on.
func _find_effects(folder: EditorFileSystemDirectory) -> void:
	for index in folder.get_subdir_count():
		_find_effects(folder.get_subdir(index))
	for index in folder.get_file_count():
		if folder.get_file_type(index) == &"JSON" and DriftlessEffectLoader.is_effect(folder.get_file_path(index)):
			EditorInterface.get_resource_filesystem().update_file(folder.get_file_path(index))


## `place` is in the pixels of the view.
func _add_players(paths: PackedStringArray, place: Vector2) -> void:
	var root := EditorInterface.get_edited_scene_root()
	var parent := root as CanvasItem
	var to_view := EditorInterface.get_editor_viewport_2d().global_canvas_transform
	if parent != null:
		to_view *= parent.get_global_transform()
	var history := get_undo_redo()
	var selection := EditorInterface.get_selection()
	history.create_action("Add Driftless Effect", UndoRedo.MERGE_DISABLE, root)
	history.add_do_method(selection, &"clear")
	for path in paths:
		var player := DriftlessPlayer2D.new()
		player.name = path.get_file().get_basename().to_pascal_case()
		player.effect = load(path)
		player.position = (to_view.affine_inverse() * place).round()
		history.add_do_method(root, &"add_child", player, true)
		history.add_do_property(player, &"owner", root)
		history.add_do_method(selection, &"add_node", player)
		history.add_do_reference(player)
		history.add_undo_method(root, &"remove_child", player)
	history.commit_action()
