@tool
extends "../suite.gd"
## Compares Godot's pixels with those of `driftless render`. docs/godot.md states the tolerances.

const BACKGROUND := "#30405c"
## Each is a root mean square of the channels' differences, out of 255. The presets have many small
## sprites, whose edges the two renderers filter in different ways.
const PRESET_TOLERANCE := 4.0
const MATERIAL_TOLERANCE := 1.0


## Gives the difference.
func _compare(path: String, tolerance: float) -> float:
	var effect := DriftlessEffect.from_file(path)
	var viewport := stage(Color(BACKGROUND))
	var player := manual_player_of(effect, viewport)
	var time := 0.5 if effect.loops else snappedf(minf(effect.duration, 1.0) * 0.3, 0.001)
	player.advance(time)
	var bounds := player.get_bounds()
	var side := ceilf(maxf(bounds.size.x, bounds.size.y))
	var view := Rect2((bounds.get_center() - Vector2.ONE * side / 2.0).round(), Vector2.ONE * side)
	viewport.canvas_transform = Transform2D(0.0, -view.position).scaled(Vector2.ONE * 256.0 / side)
	var actual := await picture_of(viewport)
	viewport.free()

	var stem := OS.get_environment("DRIFTLESS_PICTURES").path_join(path.get_file().get_basename())
	var corners := PackedStringArray()
	for pixels: float in [view.position.x, -view.end.y, view.end.x, -view.position.y]:
		corners.append(str(pixels / effect.pixels_per_meter))
	run_program(source_path("build/bin/driftless"), [
		"render", ProjectSettings.globalize_path(path), "--time", time, "--size", "256x256",
		"--view=" + ",".join(corners), "--background=" + BACKGROUND, "-o", stem + ".png",
	])
	var expected := Image.load_from_file(stem + ".png")
	actual.save_png("%s-%s.png" % [stem, RenderingServer.get_current_rendering_method()])
	var blank := expected.duplicate() as Image
	blank.fill(Color(BACKGROUND))
	var error := _difference(actual, expected)
	check(error <= tolerance, "%s is off by %.2f, at most %s" % [path, error, tolerance])
	check(error < _difference(blank, expected) / 4.0, path + " is much closer than an empty picture")
	return error


func _difference(first: Image, second: Image) -> float:
	first.convert(Image.FORMAT_RGB8)
	second.convert(Image.FORMAT_RGB8)
	# Godot's mean is over four channels, and these have no alpha to differ in.
	return first.compute_image_metrics(second, false)["root_mean_squared"] * sqrt(4.0 / 3.0)


func test_every_preset() -> void:
	var errors: Array[float] = []
	for file in DirAccess.get_files_at("res://effects"):
		if file.get_extension() == "json":
			errors.append(await _compare("res://effects/" + file, PRESET_TOLERANCE))
	check(errors.size() > 40, "the presets are there")
	errors.sort()
	print("%d presets differ by %.2f (median) to %.2f" % [errors.size(), errors[errors.size() >> 1], errors[-1]])


func test_every_material() -> void:
	print("The materials differ by %.2f" % await _compare("res://tests/data/materials.json", MATERIAL_TOLERANCE))
