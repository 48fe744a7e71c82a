@tool
extends "../suite.gd"
## Compares Godot's pixels with those of `driftless render`. docs/godot.md states the tolerances.

const BACKGROUND := "#30405c"
## The root mean square of the channels' differences, out of 255.
const TOLERANCE := 1.0
const TOLERANCE_WITH_SCREEN := 3.0


func _compare(path: String) -> void:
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
	var tolerance := TOLERANCE_WITH_SCREEN if '"screen"' in effect.source.get_string_from_utf8() else TOLERANCE
	print("%s %.2f %.2f %s" % [path.get_file(), error, _difference(blank, expected), tolerance])
	check(error <= tolerance, "%s is off by %.2f, at most %s" % [path, error, tolerance])
	check(error < _difference(blank, expected) / 3.0, path + " is much closer than an empty picture")


func _difference(first: Image, second: Image) -> float:
	first.convert(Image.FORMAT_RGB8)
	second.convert(Image.FORMAT_RGB8)
	return first.compute_image_metrics(second, false)["root_mean_squared"]


func test_every_preset() -> void:
	var count := 0
	for file in DirAccess.get_files_at("res://effects"):
		if file.get_extension() == "json":
			await _compare("res://effects/" + file)
			count += 1
	check(count > 40, "the presets are there")


func test_every_material() -> void:
	await _compare("res://tests/data/materials.json")
