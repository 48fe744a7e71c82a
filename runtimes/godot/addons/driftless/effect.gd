@tool
@icon("icon.svg")
class_name DriftlessEffect
extends Resource
## A Driftless effect file, for any number of [DriftlessPlayer2D]s to play.
##
## [method @GDScript.load] gives one for each JSON file that is an effect. In the editor, and in
## a game that runs from it, the effect follows its file and emits [signal Resource.changed].

const Pictures := preload("internal/pictures.gd")

const _WATCH_MILLISECONDS := 500

## Its path, from which its images are found.
@export_storage var file := ""
## The bytes of the file. If new ones are not valid, the effect stays as it was.
@export_storage var source := PackedByteArray():
	set(value):
		if value != source or (_native == null and problem.is_empty()):
			source = value
			_parse()

## Why the file cannot be played, with place and cause. Empty if it can.
var problem := ""
## The length of a cycle, in seconds.
var duration := 0.0
var loops := false
## The seed that the author worked with.
var file_seed := 0
## The size at which it plays on a node with a scale of 1.
var pixels_per_meter := 100.0
var emitters := PackedStringArray()
var variants := PackedStringArray()

var _native: DriftlessNativeEffect
var _pictures: Pictures
var _next_watch := 0


## Reads any file, such as a mod's in [code]user://[/code]. It never gives null: see
## [member problem].
static func from_file(path: String) -> DriftlessEffect:
	var effect := DriftlessEffect.new()
	effect.file = path
	effect.reload()
	return effect


## Whether there is something to play.
func is_valid() -> bool:
	return _native != null


## Reads the file again.
func reload() -> void:
	source = FileAccess.get_file_as_bytes(file)


## Packs the pictures now, such as behind a loading screen. Otherwise the first frame does.
func prepare() -> void:
	if is_valid():
		_pictures.pages()


## What is wrong with the file or its images, a line for each.
func get_problems() -> PackedStringArray:
	var problems := problem.split("\n", false)
	if is_valid():
		problems.append_array(_pictures.problems)
	return problems


## Players call this in each frame. It looks at the contents, as a file's time has whole seconds.
func _watch() -> void:
	if file.is_empty() or Time.get_ticks_msec() < _next_watch:
		return
	_next_watch = Time.get_ticks_msec() + _WATCH_MILLISECONDS
	# The editor has moved the file.
	if not is_built_in() and resource_path != file:
		file = resource_path
		_parse()
	reload()
	if is_valid():
		_pictures.look_for_missing()


## Empty if the name is among those that it has of that kind.
func _problem_with(kind: String, given: String, known: PackedStringArray) -> String:
	if given in known:
		return ""
	return '%s has no %s "%s". It has %s.' % [file, kind, given, "none" if known.is_empty() else ", ".join(known)]


func _parse() -> void:
	var native := DriftlessNativeEffect.new()
	if source.is_empty():
		problem = "%s: The effect file is missing, empty or unreadable." % file
	else:
		problem = _with_file(native.parse(source))
	if problem.is_empty():
		_adopt(native)
	else:
		push_error(problem)
	emit_changed()


func _adopt(native: DriftlessNativeEffect) -> void:
	var description := native.describe()
	var warnings: String = description["warnings"]
	if not warnings.is_empty():
		push_warning(_with_file(warnings))
	duration = description["duration"]
	loops = description["loops"]
	file_seed = description["seed"]
	pixels_per_meter = description["pixels_per_meter"]
	emitters = description["emitters"]
	variants = description["variants"]
	_native = native
	_pictures = Pictures.new(native, file)
	_pictures.changed.connect(emit_changed)


func _with_file(lines: String) -> String:
	var named := PackedStringArray()
	for line in lines.split("\n", false):
		named.append("%s: %s" % [file, line])
	return "\n".join(named)
