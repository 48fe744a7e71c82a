@tool
extends Control
## Covers its parent while effect files are dragged, and is hidden for all else.

signal dropped(paths: PackedStringArray, place: Vector2)


func _init() -> void:
	hide()
	set_anchors_and_offsets_preset(PRESET_FULL_RECT)


func _notification(what: int) -> void:
	if what == NOTIFICATION_DRAG_BEGIN:
		visible = _can_drop_data(Vector2.ZERO, get_viewport().gui_get_drag_data())
	elif what == NOTIFICATION_DRAG_END:
		hide()


func _can_drop_data(_place: Vector2, data: Variant) -> bool:
	return EditorInterface.get_edited_scene_root() != null and not _effects_in(data).is_empty()


func _drop_data(place: Vector2, data: Variant) -> void:
	dropped.emit(_effects_in(data), place)


func _effects_in(data: Variant) -> PackedStringArray:
	var paths := PackedStringArray()
	if data is Dictionary:
		var dragged: Dictionary = data
		for path: String in dragged.get("files", []):
			if DriftlessEffectLoader.is_effect(path):
				paths.append(path)
	return paths
