@tool
extends RefCounted
## Godot's collision shapes, in the form that the extension takes colliders in.

## The shape that each collider is a part of.
var nodes: Array[Node2D] = []

var _numbers := PackedFloat64Array()
var _to_world := Transform2D.IDENTITY


## Each chosen node counts if it is a shape, and so does each of its children.
func move(instance: DriftlessNativeInstance, chosen: Array[Node], global_to_world: Transform2D, seconds: float) -> void:
	if chosen.is_empty() and nodes.is_empty():
		return
	var earlier := nodes
	nodes = []
	_numbers.clear()
	var seen: Dictionary[Node, bool] = {}
	for index in chosen.size():
		if not is_instance_valid(chosen[index]) or not chosen[index].is_inside_tree():
			continue
		for node: Node in [chosen[index]] + chosen[index].get_children():
			if node not in seen:
				seen[node] = true
				_add_node(node, global_to_world)
	# Each glides from the one that had its place in the list, which must then be the same one.
	instance.move_colliders(_numbers, seconds if nodes == earlier else 0.0)


func _add_node(node: Node, global_to_world: Transform2D) -> void:
	var shape := node as CollisionShape2D
	var polygon := node as CollisionPolygon2D
	var first := nodes.size()
	if shape != null and not shape.disabled:
		_to_world = global_to_world * shape.global_transform
		_add_shape(shape.shape)
	elif polygon != null and not polygon.disabled:
		_to_world = global_to_world * polygon.global_transform
		if polygon.build_mode == CollisionPolygon2D.BUILD_SOLIDS:
			_add_polygon(polygon.polygon)
		else:
			_add_polyline(polygon.polygon + polygon.polygon.slice(0, 1))
	for index in range(first, nodes.size()):
		nodes[index] = node


func _add_shape(shape: Shape2D) -> void:
	if shape is CircleShape2D:
		_add_circle(Vector2.ZERO, (shape as CircleShape2D).radius)
	elif shape is RectangleShape2D:
		_add_box((shape as RectangleShape2D).size / 2.0)
	elif shape is CapsuleShape2D:
		var capsule := shape as CapsuleShape2D
		var reach := capsule.height / 2.0 - capsule.radius
		_add_circle(Vector2(0.0, -reach), capsule.radius)
		_add_circle(Vector2(0.0, reach), capsule.radius)
		_add_box(Vector2(capsule.radius, reach))
	elif shape is SegmentShape2D:
		_add_polyline([(shape as SegmentShape2D).a, (shape as SegmentShape2D).b])
	elif shape is ConvexPolygonShape2D:
		_add_polygon((shape as ConvexPolygonShape2D).points)
	elif shape is ConcavePolygonShape2D:
		var ends := (shape as ConcavePolygonShape2D).segments
		for index in range(0, ends.size() - 1, 2):
			_add_polyline(ends.slice(index, index + 2))
	elif shape is WorldBoundaryShape2D:
		var boundary := shape as WorldBoundaryShape2D
		var normal := _to_world.basis_xform(boundary.normal.orthogonal()).orthogonal()
		var point := _to_world * (boundary.normal * boundary.distance)
		_add(DriftlessNativeInstance.COLLIDER_PLANE, [point, (normal * -signf(_to_world.determinant())).normalized()])


func _add_circle(center: Vector2, radius: float) -> void:
	if radius > 0.0:
		var scaled := Vector2(radius * sqrt(absf(_to_world.determinant())), 0.0)
		_add(DriftlessNativeInstance.COLLIDER_CIRCLE, [_to_world * center, scaled])


func _add_box(half: Vector2) -> void:
	if half.x > 0.0 and half.y > 0.0:
		_add_polygon([-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)])


func _add_polygon(points: PackedVector2Array) -> void:
	if points.size() >= 3:
		_add(DriftlessNativeInstance.COLLIDER_POLYGON, _to_world * points)


func _add_polyline(points: PackedVector2Array) -> void:
	if points.size() >= 2:
		_add(DriftlessNativeInstance.COLLIDER_POLYLINE, _to_world * points)


func _add(type: int, points: PackedVector2Array) -> void:
	# A shape that is scaled to nothing is not there.
	if _to_world.determinant() == 0.0:
		return
	nodes.append(null)
	_numbers.append(type)
	_numbers.append(points.size())
	for point in points:
		_numbers.append(point.x)
		_numbers.append(point.y)
