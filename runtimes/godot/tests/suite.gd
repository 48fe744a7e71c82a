@tool
extends Node2D
## What the tests share. Each test has a new one of these in the tree.


class Log:
	extends Logger

	var errors := PackedStringArray()
	var places: Dictionary[String, String] = {}

	func _log_error(
		_function: String, _file: String, _line: int, code: String, rationale: String,
		_notify: bool, type: int, backtraces: Array[ScriptBacktrace]
	) -> void:
		if type != ERROR_TYPE_WARNING:
			errors.append(code + rationale)
			places[errors[-1]] = backtraces[0].format(4) if not backtraces.is_empty() else ""


const TICK := 1.0 / 60.0

var logged: Log


func check(holds: bool, what: String) -> void:
	if not holds:
		push_error("Not so: " + what)


func equal(actual: Variant, expected: Variant, what := "") -> void:
	var is_equal: bool = typeof(actual) == typeof(expected) and actual == expected
	check(is_equal, "%s %s is %s" % [what, actual, expected])


func near(actual: float, expected: float, tolerance := 1e-6) -> void:
	check(absf(actual - expected) <= tolerance, "%s is within %s of %s" % [actual, tolerance, expected])


func near_point(actual: Vector2, expected: Vector2, tolerance := 0.01) -> void:
	check(actual.distance_to(expected) <= tolerance, "%s is within %s of %s" % [actual, tolerance, expected])


## Runs the action, which must log errors, each of which matches the pattern.
func refused(pattern: String, action: Callable) -> void:
	var earlier := logged.errors.duplicate()
	logged.errors.clear()
	await action.call()
	var errors := logged.errors.duplicate()
	logged.errors = earlier
	check(not errors.is_empty(), "an error is logged: " + pattern)
	for error in errors:
		check(error.match(pattern), "'%s' matches '%s'" % [error, pattern])


## Waits until that many more frames have been played and drawn.
func frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame
	# The editor draws only when something has changed.
	queue_redraw()
	await RenderingServer.frame_post_draw


## Waits for at most ten seconds of real time.
func eventually(condition: Callable, what: String) -> void:
	var end := Time.get_ticks_msec() + 10_000
	while not condition.call() and Time.get_ticks_msec() < end:
		OS.delay_msec(10)
		await get_tree().process_frame
	var holds: bool = condition.call()
	check(holds, what)


func write(path: String, text: String) -> String:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path


func effect_text(keys: Dictionary) -> String:
	return JSON.stringify(keys.merged({"format": "driftless-effect", "version": 1}), "\t")


func effect_with(keys: Dictionary) -> DriftlessEffect:
	return DriftlessEffect.from_file(write("user://effect_%d.json" % keys.hash(), effect_text(keys)))


## An emitter of one particle, at the start.
func single(keys := {}) -> Dictionary:
	var emission := {"rate": 0, "bursts": [{"count": 1, "everyCycle": false}]}
	return keys.merged({"name": "one", "lifetime": 100, "emission": emission})


func player_of(effect: DriftlessEffect, parent: Node = self) -> DriftlessPlayer2D:
	var player := DriftlessPlayer2D.new()
	player.effect = effect
	parent.add_child(player)
	return player


func manual_player_of(effect: DriftlessEffect, parent: Node = self) -> DriftlessPlayer2D:
	var player := player_of(effect, parent)
	player.clock = DriftlessPlayer2D.Clock.MANUAL
	return player


## The list fills as the signal comes.
func events_of(source: Signal) -> Array[DriftlessEvent]:
	var events: Array[DriftlessEvent] = []
	source.connect(func(event: DriftlessEvent) -> void: events.append(event))
	return events


## A viewport of 256 pixels a side.
func stage(background := Color.BLACK) -> SubViewport:
	var viewport := SubViewport.new()
	viewport.size = Vector2i(256, 256)
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var layer := CanvasLayer.new()
	layer.layer = -1
	var backdrop := ColorRect.new()
	backdrop.color = background
	backdrop.size = viewport.size
	layer.add_child(backdrop)
	viewport.add_child(layer)
	add_child(viewport)
	return viewport


func picture_of(viewport: Viewport) -> Image:
	await frames(1)
	return viewport.get_texture().get_image()


func shows(viewport: Viewport, pixel: Vector2i, expected: Color) -> void:
	var actual := (await picture_of(viewport)).get_pixelv(pixel)
	var off := Vector3(actual.r - expected.r, actual.g - expected.g, actual.b - expected.b).length()
	check(off < 0.015, "%s at %s is %s" % [actual, pixel, expected])


func source_path(path: String) -> String:
	return OS.get_environment("DRIFTLESS_SOURCE").path_join(path)


## Gives what it prints.
func run_program(program: String, arguments: PackedStringArray) -> String:
	var output := []
	var status := OS.execute(program, arguments, output, true)
	check(status == 0, "%s %s succeeds: %s" % [program, " ".join(arguments), output])
	return output[0]
