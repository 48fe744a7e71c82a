@tool
extends RefCounted
## An effect's images, and the pages of the atlas that they are packed into.

signal changed

## A line for each image that is drawn as a placeholder.
var problems := PackedStringArray()

var _native: DriftlessNativeEffect
var _effect_file: String
var _pages: Array[ImageTexture] = []
var _missing := PackedStringArray()
## Held, so that the editor tells when it has imported one again.
var _textures: Array[Texture2D] = []


func _init(native: DriftlessNativeEffect, effect_file: String) -> void:
	_native = native
	_effect_file = effect_file


## Godot's path for each that the effect has.
static func paths_of(native: DriftlessNativeEffect, effect_file: String) -> Dictionary[String, String]:
	var paths: Dictionary[String, String] = {}
	for path: String in native.describe()["images"]:
		var whole := path if path.is_absolute_path() else effect_file.get_base_dir().path_join(path)
		paths[path] = ProjectSettings.localize_path(whole.simplify_path())
	return paths


func pages() -> Array[ImageTexture]:
	if _pages.is_empty():
		_pack()
	return _pages


func look_for_missing() -> void:
	for path in _missing:
		if _exists(path):
			_discard()


func _discard() -> void:
	_pages.clear()
	_missing = []
	changed.emit()


func _pack() -> void:
	var earlier_problems := problems
	problems = []
	var images := {}
	var paths := paths_of(_native, _effect_file)
	for key in paths:
		var image := _read(paths[key])
		if image == null:
			problems.append("%s: The image %s cannot be read, or has not been imported." % [_effect_file, paths[key]])
			push_error(problems[-1])
			continue
		image.decompress()
		image.convert(Image.FORMAT_RGBA8)
		images[key] = {"width": image.get_width(), "height": image.get_height(), "pixels": image.get_data()}
	for page: Dictionary in _native.pack_atlas(images):
		var width: int = page["width"]
		var height: int = page["height"]
		var pixels: PackedByteArray = page["pixels"]
		var image := Image.create_from_data(width, height, false, Image.FORMAT_RGBA8, pixels)
		_pages.append(ImageTexture.create_from_image(image))
	if problems != earlier_problems:
		changed.emit.call_deferred()


func _exists(path: String) -> bool:
	return ResourceLoader.exists(path) if _is_imported(path) else FileAccess.file_exists(path)


## Of a project's images, an exported game has only the textures that they were imported as.
func _is_imported(path: String) -> bool:
	return path.begins_with("res://")


func _read(path: String) -> Image:
	if not _exists(path):
		_missing.append(path)
		return null
	if not _is_imported(path):
		return Image.load_from_file(path)
	var texture := load(path) as Texture2D
	if texture == null:
		return null
	if texture not in _textures:
		_textures.append(texture)
		texture.changed.connect(_discard)
	var image := texture.get_image()
	return image.duplicate() if image != null else null
