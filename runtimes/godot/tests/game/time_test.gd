@tool
extends "../suite.gd"


func _stream() -> DriftlessEffect:
	return effect_with({"emitters": [{"name": "stream", "lifetime": 0.5, "emission": {"rate": 100}}]})


func _flash() -> DriftlessEffect:
	return effect_with({"loop": false, "duration": 0.1, "emitters": [single({"lifetime": 0.2})]})


## How far the player's clock goes in 12 frames.
func _progress_of(player: DriftlessPlayer2D) -> float:
	await frames(2)
	var start := player.get_time()
	await frames(12)
	return player.get_time() - start


func test_time_scale_and_speed() -> void:
	var player := player_of(_stream())
	near(await _progress_of(player), 0.2)
	Engine.time_scale = 0.25
	near(await _progress_of(player), 0.05)
	player.speed_scale = 2.0
	near(await _progress_of(player), 0.1)


func test_pause() -> void:
	var player := player_of(_stream())
	get_tree().paused = true
	near(await _progress_of(player), 0.0)
	player.process_mode = Node.PROCESS_MODE_ALWAYS
	near(await _progress_of(player), 0.2)


func test_clocks() -> void:
	var player := manual_player_of(_stream())
	near(await _progress_of(player), 0.0)
	player.clock = DriftlessPlayer2D.Clock.PHYSICS
	near(await _progress_of(player), 0.2)


func test_it_runs_out_and_resumes() -> void:
	var player := manual_player_of(_stream())
	var ends: Array[float] = []
	player.finished.connect(func() -> void: ends.append(player.get_time()))
	player.advance(1.0)
	player.emitting = false
	for step in 4:
		player.advance(0.3)
	equal(ends.size(), 1)
	near(ends[0], 1.6)
	player.emitting = true
	player.advance(0.205)
	equal(player.get_particle_count(), 20)
	player.stop()
	equal(player.get_particle_count(), 0)
	player.play()
	player.advance(0.105)
	near(player.get_time(), 0.105)


func test_a_handler_may_play_it_again() -> void:
	var player := manual_player_of(_flash())
	player.free_when_finished = true
	player.finished.connect(player.play)
	player.advance(1.0)
	equal(player.is_queued_for_deletion(), false)
	equal(player.get_particle_count(), 1)


func test_what_is_fired_frees_itself() -> void:
	position = Vector2(30, 40)
	var player := DriftlessPlayer2D.fire(_flash(), self, Vector2(200, 100))
	var deaths := events_of(player.particle_died)
	await frames(20)
	equal(get_child_count(), 0)
	near_point(deaths[0].position, Vector2(200, 100))


func test_amounts() -> void:
	var player := manual_player_of(_stream())
	player.headroom = 3.0
	player.rate_multiplier = 3.0
	player.quality = 0.5
	player.advance(0.405)
	equal(player.get_particle_count(), 60)
	player.burst("stream", 10)
	check(player.get_particle_count() > 60, "a burst adds")
	player.set_emitter_on("stream", false)
	player.advance(1.0)
	equal(player.get_particle_count(), 0)
	await refused('*has no emitter "steam". It has stream.', player.burst.bind("steam", 1))
	await refused("*`seconds`*", player.advance.bind(NAN))
