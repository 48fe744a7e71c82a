@tool
extends "../suite.gd"


## It makes 100 particles a second for each unit of `power`.
func _lamp() -> DriftlessEffect:
	return effect_with({
		"parameters": [
			{"name": "power", "default": 1, "range": {"min": 0, "max": 4}},
			{"name": "paint", "type": "color", "default": [1, 0, 0, 1]},
			{"name": "spot", "type": "point", "default": [1, 2]},
			{"name": "is:lit", "type": "switch", "default": true},
		],
		"variants": [{"name": "strong", "values": [{"parameter": "power", "value": 3}]}],
		"emitters": [{
			"lifetime": 1, "capacity": 500, "emission": {"rate": 100}, "motion": {"speed": 0},
			"tracks": [
				{"property": "emission.rate", "parameter": "power", "mode": "multiply"},
				{"property": "look.tint", "parameter": "paint"},
				{"property": "position", "parameter": "spot"},
				{"property": "enabled", "parameter": "is:lit"},
			],
		}],
	})


func _births_in_a_tenth(player: DriftlessPlayer2D) -> float:
	var before := player.get_particle_count()
	player.advance(0.1)
	return player.get_particle_count() - before


func test_parameters_are_typed_properties() -> void:
	var player := player_of(_lamp())
	var listed := {}
	for property in player.get_property_list():
		listed[property["name"]] = [property["type"], property["hint_string"]]
	equal(listed["parameters/power"], [TYPE_FLOAT, "0.0,4.0,0.001"])
	equal(listed["variant"], [TYPE_STRING, "strong"])
	equal(player.get("parameters/paint"), Color.RED)
	equal(player.get("parameters/spot"), Vector2(100, -200))
	equal(player.get("parameters/is_lit"), true)


func test_own_values_go_over_a_variants() -> void:
	var player := manual_player_of(_lamp())
	player.variant = "strong"
	equal(player.get_parameter("power"), 3.0)
	near(_births_in_a_tenth(player), 30, 1)
	player.set_parameter("power", 2)
	player.variant = ""
	near(_births_in_a_tenth(player), 20, 1)
	player.set("parameters/power", player.property_get_revert("parameters/power"))
	near(_births_in_a_tenth(player), 10, 1)
	player.set_parameter("is:lit", false)
	near(_births_in_a_tenth(player), 0)


func test_a_point_is_local_or_global() -> void:
	var player := manual_player_of(_lamp())
	player.position = Vector2(500, 0)
	player.set_parameter("spot", Vector2(10, 20))
	player.seek(0.5)
	near_point(player.get_bounds().get_center(), Vector2(510, 20))
	player.set_global_point("spot", Vector2(10, 20))
	player.position = Vector2(900, 0)
	player.seek(0.5)
	near_point(player.get_bounds().get_center(), Vector2(10, 20))


func test_an_animation_keys_a_parameter() -> void:
	var player := player_of(_lamp())
	player.name = "Lamp"
	var animation := Animation.new()
	var track := animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(track, "Lamp:parameters/power")
	animation.track_insert_key(track, 0.0, 0.0)
	animation.track_insert_key(track, 0.5, 4.0)
	var animator := AnimationPlayer.new()
	animator.add_animation_library(&"", AnimationLibrary.new())
	animator.get_animation_library(&"").add_animation(&"rise", animation)
	add_child(animator)
	animator.play(&"rise")
	await frames(30)
	# The area under the ramp, give or take a frame.
	near(player.get_particle_count(), 100, 7)


func test_a_scene_keeps_only_what_was_set() -> void:
	var player := player_of(_lamp())
	player.set_parameter("power", 2.5)
	player.set("parameters/gone", 7.0)
	var scene := PackedScene.new()
	scene.pack(player)
	ResourceSaver.save(scene, "user://lamp.tscn")
	check("parameters/paint" not in FileAccess.get_file_as_string("user://lamp.tscn"), "a default is not saved")
	var loaded: PackedScene = load("user://lamp.tscn")
	var copy: DriftlessPlayer2D = loaded.instantiate()
	add_child(copy)
	equal(copy.get("parameters/gone"), 7.0)
	near(_births_in_a_tenth(copy), 25, 1)
	var twin: DriftlessPlayer2D = player.duplicate()
	add_child(twin)
	near(_births_in_a_tenth(twin), 25, 1)


func test_wrong_names_and_types_are_refused() -> void:
	var player := manual_player_of(_lamp())
	player.advance(0.0)
	await refused('*has no parameter "force". It has power, paint, *', player.set_parameter.bind("force", 1.0))
	await refused('*"power" takes a float.', player.set_parameter.bind("power", Color.RED))
	await refused('*has no variant "weak". It has strong.', player.set.bind("variant", "weak"))
	near(_births_in_a_tenth(player), 10, 1)
