@tool
extends "../suite.gd"


## One particle, which goes down from the origin at 100 pixels a second.
func _drop(speed := 1.0) -> DriftlessPlayer2D:
	var drop := single({
		"name": "drop",
		"motion": {"speed": speed, "direction": -90, "spread": 0},
		"collision": {"response": "bounce", "restitution": 0.5},
	})
	return manual_player_of(effect_with({"emitters": [drop]}))


func _node_with(shape: Shape2D, parent: Node = self) -> CollisionShape2D:
	var node := CollisionShape2D.new()
	node.shape = shape
	node.position.y = 200.0
	parent.add_child(node)
	return node


func _hits_on(node: Node2D) -> Array[DriftlessEvent]:
	var player := _drop()
	player.colliders = [node]
	var hits := events_of(player.particle_hit)
	player.advance(3.0)
	return hits


func test_a_hit_tells_all() -> void:
	var body := StaticBody2D.new()
	add_child(body)
	var shape := _node_with(RectangleShape2D.new(), body)
	var hits := _hits_on(body)
	equal(hits.size(), 1)
	equal(hits[0].emitter, "drop")
	equal(hits[0].collider, shape)
	near(hits[0].time, 1.9, 1e-5)
	near(hits[0].speed, 100.0, 0.001)
	near_point(hits[0].position, Vector2(0, 190))
	near_point(hits[0].velocity, Vector2(0, -50))
	near_point(hits[0].normal, Vector2.UP)


func test_every_shape_is_met_at_its_surface() -> void:
	var segment := SegmentShape2D.new()
	segment.a = Vector2(-9, -5)
	segment.b = Vector2(9, -5)
	var convex := ConvexPolygonShape2D.new()
	convex.points = [Vector2(-9, -7), Vector2(9, -7), Vector2(0, 9)]
	var concave := ConcavePolygonShape2D.new()
	concave.segments = [Vector2(20, 0), Vector2(30, 0), Vector2(-9, 3), Vector2(9, 3)]
	var boundary := WorldBoundaryShape2D.new()
	boundary.distance = 4.0
	var tops: Dictionary[Shape2D, float] = {
		CircleShape2D.new(): -10.0, CapsuleShape2D.new(): -15.0, segment: -5.0, convex: -7.0, concave: 3.0,
		boundary: -4.0,
	}
	for shape in tops:
		for mirror: float in [1.0, -1.0]:
			var node := _node_with(shape)
			node.scale = Vector2(2 * mirror, 2)
			near_point(_hits_on(node)[0].position, Vector2(0, 200 + 2 * tops[shape]))
	var lying := _node_with(CapsuleShape2D.new())
	lying.rotation_degrees = 90.0
	near_point(_hits_on(lying)[0].position, Vector2(0, 190))


func test_a_polygon_is_solid_or_an_outline() -> void:
	var node := CollisionPolygon2D.new()
	node.polygon = [Vector2(9, 50), Vector2(0, 90), Vector2(-9, 50)]
	add_child(node)
	near_point(_hits_on(node)[0].position, Vector2(0, 50))
	node.build_mode = CollisionPolygon2D.BUILD_SEGMENTS
	near_point(_hits_on(node)[0].position, Vector2(0, 50))
	node.disabled = true
	equal(_hits_on(node).size(), 0)


func test_a_moving_shape_bats_a_particle() -> void:
	var bat := _node_with(RectangleShape2D.new())
	var player := _drop(0.0)
	player.colliders = [bat]
	var hits := events_of(player.particle_hit)
	player.advance(TICK)
	for frame in 40:
		bat.position.y -= 7.0
		player.advance(TICK)
	equal(hits.size(), 1)
	near_point(hits[0].velocity, Vector2(0, -420 * 1.5), 0.1)


func test_a_group_may_grow_and_shrink_while_it_plays() -> void:
	var player := _drop()
	player.collider_group = &"solid"
	var hits := events_of(player.particle_hit)
	var shapes: Array[CollisionShape2D] = []
	for index in 40:
		shapes.append(_node_with(RectangleShape2D.new()))
		shapes[-1].position.y += 50.0 * index
		shapes[-1].add_to_group(&"solid")
		player.advance(0.01)
	player.colliders = [shapes[0]]
	shapes[0].free()
	player.advance(3.0)
	equal(hits.size(), 1)
	equal(hits[0].collider, shapes[1])


func test_an_arrival() -> void:
	var coin := single({"lifetime": 1, "motion": {"arrival": {"target": [3, 1]}}})
	var player := manual_player_of(effect_with({"emitters": [coin]}))
	var arrivals := events_of(player.particle_arrived)
	player.advance(2.0)
	equal(arrivals.size(), 1)
	near_point(arrivals[0].position, Vector2(300, -100))


func test_bodies_merge_and_split() -> void:
	for preset: String in ["accretion_disc", "shattering_impact"]:
		var player := manual_player_of(DriftlessEffect.from_file("res://effects/%s.json" % preset))
		var events := events_of(player.bodies_merged if preset == "accretion_disc" else player.body_split)
		while events.is_empty() and player.get_time() < 20.0:
			player.advance(0.1)
		check(not events.is_empty(), preset + " has its event")


func test_a_handler_may_take_the_effect_away() -> void:
	var crowd := single({"lifetime": 1, "emission": {"bursts": [{"count": 5}]}})
	var player := manual_player_of(effect_with({"emitters": [crowd]}))
	player.particle_died.connect(func(_event: DriftlessEvent) -> void: player.effect = null)
	var deaths := events_of(player.particle_died)
	player.advance(1.5)
	equal(deaths.size(), 5)
