@tool
extends "../suite.gd"
## Runs the code of docs/godot.md and docs/tutorial.md, and the demo.


## A software driver is slow, so only what is looked at is drawn.
func _init() -> void:
	hide()


func _example(number: int) -> Node2D:
	var script: GDScript = load("res://manual/example_%d.gd" % number)
	return script.new()


func test_each_example_has_a_test() -> void:
	check(not FileAccess.file_exists("res://manual/example_5.gd"), "there are four")


func test_the_torch() -> void:
	add_child(_example(1))
	await frames(20)
	var torch: DriftlessPlayer2D = get_child(0).get_child(0)
	check(torch.get_particle_count() > 0, "it burns")
	equal(torch.get_parameter("intensity"), 1.5)


func test_the_explosion() -> void:
	var example := _example(2)
	add_child(example)
	example.call(&"explode", Vector2(400, 300))
	await frames(10)
	var explosion: DriftlessPlayer2D = example.get_child(0)
	check(explosion.get_bounds().has_point(Vector2(400, 300)), "it is there")
	explosion.speed_scale = 30.0
	await frames(20)
	equal(example.get_child_count(), 0)


func test_the_sparks() -> void:
	var ground := StaticBody2D.new()
	var shape := CollisionShape2D.new()
	shape.shape = WorldBoundaryShape2D.new()
	ground.position.y = 100.0
	ground.add_child(shape)
	add_child(ground)
	var example := _example(3)
	example.set(&"ground", ground)
	add_child(example)
	await frames(20)
	var hit: Vector2 = example.get(&"last_hit")
	near(hit.y, 98.0, 0.01)


func _click(button: MouseButton, where: Vector2) -> void:
	get_viewport().warp_mouse(where)
	var click := InputEventMouseButton.new()
	click.button_index = button
	click.pressed = true
	get_viewport().push_input(click)
	await frames(4)


## Its picture is docs/images/tutorial-godot.png.
func test_the_tutorial() -> void:
	seed(1)
	var example := _example(4)
	add_child(example)
	await _click(MOUSE_BUTTON_LEFT, Vector2(170, 380))
	await _click(MOUSE_BUTTON_LEFT, Vector2(390, 240))
	await _click(MOUSE_BUTTON_RIGHT, Vector2(810, 324))
	await frames(1)
	show()
	await frames(1)
	get_viewport().get_texture().get_image().save_png(OS.get_environment("DRIFTLESS_PICTURES") + "/tutorial-godot.png")
	hide()
	var tap: DriftlessPlayer2D = example.get_child(1)
	var blow: DriftlessPlayer2D = example.get_child(2)
	near_point(blow.global_position, Vector2(810, 324), 1.0)
	equal(tap.get_particle_count(), 2 + 6)
	equal(blow.get_particle_count(), 2 + 24)
	await frames(30)
	equal(example.get_child_count(), 0)


func test_the_demo() -> void:
	var scene: PackedScene = load("res://main.tscn")
	add_child(scene.instantiate())
	await frames(40)
	DriftlessPlayer2D.fire(preload("res://effects/explosion.json"), get_child(0), Vector2(220, 200))
	await frames(12)
	show()
	await frames(1)
	get_viewport().get_texture().get_image().save_png(OS.get_environment("DRIFTLESS_PICTURES") + "/demo.png")
	var counter: Label = get_node("Main/Counter")
	check(counter.text.to_int() > 0, "sparks hit the paddle")
