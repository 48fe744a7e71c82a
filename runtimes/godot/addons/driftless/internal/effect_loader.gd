@tool
class_name DriftlessEffectLoader
extends ResourceFormatLoader
## Loads the JSON files that are effects, and leaves all others to Godot.
##
## Godot makes one of these by itself, in the editor and in a game, as the script has a class name.

const Pictures := preload("pictures.gd")

const _FORMAT := r'"format"\s*:\s*"driftless-effect"'


func _init() -> void:
	# Godot puts it last, where its own loader of JSON would take every file first.
	ResourceLoader.add_resource_format_loader(self, true)


static func is_effect(path: String) -> bool:
	return _is_json(path) and RegEx.create_from_string(_FORMAT).search(_bytes_as_text(path)) != null


static func _is_json(path: String) -> bool:
	return path.get_extension().to_lower() == "json"


## Unlike reading it as UTF-8, this logs nothing about a file that is missing or is no text.
static func _bytes_as_text(path: String) -> String:
	return FileAccess.get_file_as_bytes(path).get_string_from_ascii()


func _get_recognized_extensions() -> PackedStringArray:
	return ["json"]


func _handles_type(type: StringName) -> bool:
	return type in [&"Resource", &"DriftlessEffect"]


func _recognize_path(path: String, type: StringName) -> bool:
	if not _is_json(path):
		return false
	if is_effect(path):
		return true
	# A scene names the type of a script's resource as Resource. It would not load at all if an
	# effect that is missing or ruined were left to fail as JSON.
	return _handles_type(type) and JSON.new().parse(_bytes_as_text(path)) != OK


func _get_resource_type(path: String) -> String:
	return "Resource" if is_effect(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "DriftlessEffect" if is_effect(path) else ""


## By these an export of chosen scenes takes the images along.
func _get_dependencies(path: String, _add_types: bool) -> PackedStringArray:
	var native := DriftlessNativeEffect.new()
	if not native.parse(FileAccess.get_file_as_bytes(path)).is_empty():
		return []
	return Pictures.paths_of(native, path).values()


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	return DriftlessEffect.from_file(path)
