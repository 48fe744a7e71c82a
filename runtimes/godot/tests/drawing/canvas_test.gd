@tool
extends "../suite.gd"
## The node among Godot's other canvas items.

const MIDDLE := Vector2i(128, 128)


## A square of 40 pixels that stands still.
func _square(look := {}, keys := {}) -> DriftlessEffect:
	var whole := look.merged({"sprite": "square", "size": {"start": 0.4}, "color": [1, 0.5, 0, 1], "opacity": 1})
	return effect_with(keys.merged({"emitters": [single({"motion": {"speed": 0}, "look": whole})]}))


func _in_middle(effect: DriftlessEffect, viewport: Viewport) -> DriftlessPlayer2D:
	var player := player_of(effect, viewport)
	player.position = MIDDLE
	return player


func test_particles_stay_behind_unless_local() -> void:
	var viewport := stage()
	var player := _in_middle(_square(), viewport)
	await frames(1)
	player.position.x += 5000.0
	await shows(viewport, MIDDLE, Color(1, 0.5, 0))
	player.local_coords = true
	await frames(1)
	player.position = Vector2(40, 40)
	await shows(viewport, Vector2i(40, 40), Color(1, 0.5, 0))
	await shows(viewport, MIDDLE, Color.BLACK)


func test_a_camera_and_a_parent() -> void:
	var viewport := stage()
	var parent := Node2D.new()
	parent.transform = Transform2D(1.0, Vector2(9000, -7000))
	viewport.add_child(parent)
	player_of(_square(), parent)
	var camera := Camera2D.new()
	camera.position = parent.position + Vector2(30, 0)
	camera.zoom = Vector2(2, 2)
	viewport.add_child(camera)
	await shows(viewport, MIDDLE - Vector2i(60, 0), Color(1, 0.5, 0))
	await shows(viewport, MIDDLE, Color.BLACK)


func test_modulation_fades_each_blend() -> void:
	var behind := Color(0.2, 0.2, 0.4)
	var expected: Dictionary[String, Color] = {
		"normal": Color(0.35, 0.35, 0.2), "additive": Color(0.45, 0.45, 0.4), "multiply": Color(0.15, 0.15, 0.2)
	}
	for blend in expected:
		var viewport := stage(behind)
		var player := _in_middle(_square({"blend": blend}), viewport)
		player.modulate.a = 0.5
		player.self_modulate.r = 0.5
		await shows(viewport, MIDDLE, expected[blend])


func test_children_are_in_front_and_hiding_hides() -> void:
	var viewport := stage()
	var player := _in_middle(_square(), viewport)
	var child := ColorRect.new()
	child.size = Vector2(5, 5)
	player.add_child(child)
	await shows(viewport, MIDDLE + Vector2i(2, 2), Color.WHITE)
	player.hide()
	await shows(viewport, MIDDLE - Vector2i(2, 2), Color.BLACK)
	player.show()
	await shows(viewport, MIDDLE - Vector2i(2, 2), Color(1, 0.5, 0))
	player.stop()
	await shows(viewport, MIDDLE - Vector2i(2, 2), Color.BLACK)


func test_night_darkens_only_what_is_lit() -> void:
	var viewport := stage()
	var night := CanvasModulate.new()
	night.color = Color(0.5, 0.5, 0.5)
	viewport.add_child(night)
	var player := _in_middle(_square(), viewport)
	await shows(viewport, MIDDLE, Color(1, 0.5, 0))
	player.lit = true
	await shows(viewport, MIDDLE, Color(0.5, 0.25, 0))
	var white := Image.create_empty(16, 16, false, Image.FORMAT_RGB8)
	white.fill(Color.WHITE)
	var lamp := PointLight2D.new()
	lamp.texture = ImageTexture.create_from_image(white)
	lamp.energy = 0.5
	player.add_child(lamp)
	await shows(viewport, MIDDLE, Color(1, 0.5, 0))
	await shows(viewport, MIDDLE + Vector2i(12, 0), Color(0.5, 0.25, 0))


func test_a_variant_recolors() -> void:
	var viewport := stage()
	var variants := {"variants": [{"name": "green", "recolor": {"hue": 120}}]}
	var player := _in_middle(_square({"color": [1, 0, 0, 1]}, variants), viewport)
	await shows(viewport, MIDDLE, Color.RED)
	player.variant = "green"
	var color := (await picture_of(viewport)).get_pixelv(MIDDLE)
	check(color.g > color.r + 0.3 and color.g > color.b + 0.3, "%s is green" % color)


func test_a_color_parameter() -> void:
	var viewport := stage()
	var painted := single({"motion": {"speed": 0}, "look": {"sprite": "square", "opacity": 1}})
	painted["tracks"] = [{"property": "look.tint", "parameter": "paint"}]
	var effect := effect_with({"parameters": [{"name": "paint", "type": "color"}], "emitters": [painted]})
	_in_middle(effect, viewport).set_parameter("paint", Color(0.2, 0.4, 0.6))
	await shows(viewport, MIDDLE, Color(0.2, 0.4, 0.6))


func test_with_hdr_a_color_is_as_godot_draws_it() -> void:
	var viewport := stage(Color(1, 0.5, 0))
	viewport.use_hdr_2d = true
	var godots := (await picture_of(viewport)).get_pixelv(MIDDLE)
	_in_middle(_square(), viewport)
	await shows(viewport, MIDDLE, godots)


func test_more_vertices_than_short_indices_reach() -> void:
	var viewport := stage()
	var crowd := single({"name": "crowd", "position": [-1, 0], "look": {"size": {"start": 0.01}}})
	crowd["emission"] = {"rate": 0, "bursts": [{"count": 17_000}]}
	var last := single({"motion": {"speed": 0}, "look": {"sprite": "square", "opacity": 1}})
	_in_middle(effect_with({"emitters": [crowd, last]}), viewport)
	await shows(viewport, MIDDLE, Color.WHITE)


func test_a_missing_image_is_told_and_found_later() -> void:
	DirAccess.remove_absolute("user://late.png")
	var viewport := stage()
	var player := _in_middle(_square({"texture": "late.png", "color": [1, 1, 1, 1]}), viewport)
	await refused("*The image user://late.png cannot be read*", frames.bind(2))
	equal(player._get_configuration_warnings().size(), 1)
	var image := Image.create_empty(4, 4, false, Image.FORMAT_RGB8)
	image.fill(Color.CYAN)
	image.save_png("user://late.png")
	await eventually(func() -> bool: return player._get_configuration_warnings().is_empty(), "it is found")
	await shows(viewport, MIDDLE, Color.CYAN)
