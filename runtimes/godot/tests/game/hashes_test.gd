@tool
extends "../suite.gd"


func test_every_golden_scene_gives_its_hash() -> void:
	var count := 0
	for line in FileAccess.get_file_as_string(source_path("tests/portable/golden_hashes.txt")).split("\n", false):
		if line.begins_with("#"):
			continue
		var words := line.split(" ")
		var player := manual_player_of(DriftlessEffect.from_file(source_path(words[-1])))
		# As long as tests/portable/scenes.cpp plays it.
		var seconds := 0.25 if "presets" in words[-1] else 2.0
		for frame in 16:
			player.advance(seconds / 16.0)
		equal(player.get_state_hash(), words[0], words[-1])
		player.free()
		count += 1
	check(count > 40, "the scenes are there")


func test_the_engines_frames_give_the_hash_of_one_step() -> void:
	var played := player_of(preload("res://effects/fountain.json"))
	await frames(30)
	var stepped := manual_player_of(played.effect)
	stepped.advance(played.get_time())
	check(played.get_particle_count() > 0, "it plays")
	equal(played.get_state_hash(), stepped.get_state_hash())


func test_seeds() -> void:
	var hashes := PackedStringArray()
	for mode: DriftlessPlayer2D.SeedMode in DriftlessPlayer2D.SeedMode.values() + DriftlessPlayer2D.SeedMode.values():
		var player := manual_player_of(preload("res://effects/fountain.json"))
		player.seed_mode = mode
		player.custom_seed = -77
		player.advance(0.2)
		hashes.append(player.get_state_hash())
	var repeats := Array(hashes).map(func(one: String) -> int: return hashes.count(one))
	equal(repeats, [2, 1, 2, 2, 1, 2])


func test_a_restored_state_plays_on_alike() -> void:
	var player := manual_player_of(preload("res://effects/fountain.json"))
	player.advance(0.3)
	var state := player.save_state()
	player.advance(0.4)
	var expected := player.get_state_hash()
	check(player.restore_state(state), "it is restored")
	near(player.get_time(), 0.3)
	player.advance(0.4)
	equal(player.get_state_hash(), expected)
	await refused("*damaged*", func() -> void: equal(player.restore_state(state.slice(0, 40)), false))
	equal(player.get_state_hash(), expected)
	player.seek(0.1)
	player.seek(0.7)
	equal(player.get_state_hash(), expected)
