@tool
extends "../suite.gd"

const SCENE := """[gd_scene format=3]
[ext_resource type="Script" path="res://addons/driftless/player_2d.gd" id="1"]
[ext_resource type="Resource" path="%s" id="2"]
[node name="Player" type="Node2D"]
script = ExtResource("1")
effect = ExtResource("2")
parameters/power = 2.0
"""


func _burst_of(count: int) -> String:
	return effect_text({"emitters": [single({"emission": {"bursts": [{"count": count}], "repeat": false}})]})


func _add_scene_with(path: String) -> void:
	var scene: PackedScene = load(write(path + ".tscn", SCENE % path))
	add_child(scene.instantiate())


func test_other_json_stays_godots() -> void:
	check(load(write("user://level.json", '{"format": "level"}')) is JSON, "a level is JSON")
	check(load(write("user://puff.json", _burst_of(1))) is DriftlessEffect, "an effect is ours")


func test_it_loads_on_a_thread() -> void:
	ResourceLoader.load_threaded_request("res://effects/snow.json")
	var effect: DriftlessEffect = ResourceLoader.load_threaded_get("res://effects/snow.json")
	check(effect.is_valid(), "it is valid")


func test_it_reloads_and_outlasts_a_bad_save() -> void:
	var path := write("user://changing.json", _burst_of(3))
	var effect: DriftlessEffect = load(path)
	var player := player_of(effect)
	equal(player.get_particle_count(), 3)
	write(path, _burst_of(5))
	await eventually(func() -> bool: return player.get_particle_count() == 5, "it reloads")
	write(path, _burst_of(5).left(-9))
	var is_broken := func() -> bool: return not effect.problem.is_empty()
	await refused("user://changing.json*", eventually.bind(is_broken, "it tells"))
	equal(player.get_particle_count(), 5)
	write(path, _burst_of(7))
	await eventually(func() -> bool: return player.get_particle_count() == 7, "it recovers")
	equal(effect.problem, "")


func test_it_follows_a_file_that_the_editor_has_moved() -> void:
	var effect: DriftlessEffect = load(write("user://here.json", _burst_of(3)))
	DirAccess.remove_absolute("user://here.json")
	effect.take_over_path(write("user://there.json", _burst_of(4)))
	var player := player_of(effect)
	await eventually(func() -> bool: return player.get_particle_count() == 4, "it reloads")


func test_a_scene_loads_with_a_bad_or_missing_effect() -> void:
	DirAccess.remove_absolute("user://missing.json")
	var causes: Dictionary[String, String] = {
		"user://missing.json": "*is missing*",
		write("user://empty.json", ""): "*empty*",
		write("user://ruined.json", "\u0001\u0002 ÿ{"): "*1*error*",
		write("user://wrong.json", effect_text({"emitters": [{"lifetime": -1}]})): "*emitters[0].lifetime*",
	}
	for path in causes:
		await refused(path + causes[path], _add_scene_with.bind(path))
		var player: DriftlessPlayer2D = get_child(-1)
		await frames(2)
		player.burst("one", 1)
		equal(player.get_particle_count(), 0)
		equal(player.get("parameters/power"), 2.0)
		equal(player._get_configuration_warnings(), PackedStringArray([player.effect.problem]))
	write("user://missing.json", _burst_of(2))
	var mended: DriftlessPlayer2D = get_child(0)
	await eventually(func() -> bool: return mended.get_particle_count() == 2, "it plays once the file is there")


func test_a_bad_effect_that_is_fired_leaves_no_node() -> void:
	var fire := func() -> void: DriftlessPlayer2D.fire(DriftlessEffect.from_file("user://none"), self, Vector2.ZERO)
	await refused("user://none*missing*", fire)
	await frames(2)
	equal(get_child_count(), 0)


func test_the_extension_refuses_misuse() -> void:
	var instance := DriftlessNativeInstance.new()
	await refused("No instance*", instance.advance.bind(1.0))
	await refused("*needs a DriftlessNativeEffect*", instance.create.bind(null, 0, 0, false, 1.0))
	await refused("No effect*", instance.create.bind(DriftlessNativeEffect.new(), 0, 0, false, 1.0))
	await refused("*lacks points*", instance.move_colliders.bind(PackedFloat64Array([4, 9, 0, 0]), 0.0))
	await refused("-1 is out of range*", instance.burst.bind(0, -1))
