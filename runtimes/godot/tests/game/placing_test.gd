@tool
extends "../suite.gd"


## Where a particle dies that flies 1 m to the right and 0.5 m up, on a node with that transform.
func _end_of_flight(placed: Transform2D, local := false) -> DriftlessEvent:
	var flier := single({"lifetime": 1, "position": [0, 0.5], "motion": {"speed": 1, "direction": 0, "spread": 0}})
	var player := manual_player_of(effect_with({"pixelsPerMeter": 50, "emitters": [flier]}))
	player.transform = placed
	player.local_coords = local
	var deaths := events_of(player.particle_died)
	player.advance(1.5)
	return deaths[0]


func test_the_effect_follows_the_nodes_transform() -> void:
	position = Vector2(7, 9)
	for placed: Transform2D in [
		Transform2D.IDENTITY,
		Transform2D(0.7, Vector2(2, 2), 0.0, Vector2(300, -40)),
		Transform2D(0.0, Vector2(-1, 1), 0.0, Vector2(10, 20)),
		Transform2D(2.0, Vector2(0.5, -0.5), 0.0, Vector2.ZERO),
	]:
		for local: bool in [false, true]:
			var death := _end_of_flight(placed, local)
			near_point(death.position, transform * placed * Vector2(50, -25))
			near_point(death.velocity, placed.basis_xform(Vector2(50, 0)))


func test_local_coordinates_may_be_stretched() -> void:
	var placed := Transform2D(0.3, Vector2(3, 0.5), 0.2, Vector2(5, 5))
	near_point(_end_of_flight(placed, true).position, placed * Vector2(50, -25))


func test_a_move_emits_on_the_way_and_a_teleport_does_not() -> void:
	var trail := {"lifetime": 9, "capacity": 99, "emission": {"rate": 0, "perMeter": 10}}
	var player := manual_player_of(effect_with({"emitters": [trail]}))
	player.advance(TICK)
	player.position.x += 205.0
	player.advance(TICK)
	equal(player.get_particle_count(), 20)
	player.position.x += 205.0
	player.teleport()
	player.advance(TICK)
	equal(player.get_particle_count(), 20)


func test_wind_is_in_pixels() -> void:
	var mote := single({"lifetime": 2, "motion": {"speed": 0, "drag": 20}})
	var player := manual_player_of(effect_with({"emitters": [mote]}))
	player.wind_enabled = true
	player.wind_velocity = Vector2(30, 40)
	var deaths := events_of(player.particle_died)
	player.advance(3.0)
	near_point(deaths[0].velocity, Vector2(30, 40))


func test_a_scale_of_zero_is_harmless() -> void:
	for local: bool in [false, true]:
		var player := player_of(effect_with({"emitters": [single()]}))
		player.local_coords = local
		player.scale = Vector2.ZERO
		await frames(2)
		equal(player.get_particle_count(), 1)
