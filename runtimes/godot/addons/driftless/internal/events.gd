@tool
extends RefCounted
## Turns an instance's events into its player's signals.

const _SIGNALS: Dictionary[int, StringName] = {
	DriftlessNativeInstance.EVENT_HIT: &"particle_hit",
	DriftlessNativeInstance.EVENT_DEATH: &"particle_died",
	DriftlessNativeInstance.EVENT_ARRIVAL: &"particle_arrived",
	DriftlessNativeInstance.EVENT_MERGE: &"bodies_merged",
	DriftlessNativeInstance.EVENT_SPLIT: &"body_split",
}

var _kinds := 0
var _has_warned := false


## Only the events that somebody is connected to take time and room.
func listen(player: DriftlessPlayer2D, instance: DriftlessNativeInstance) -> void:
	_kinds = 0
	for kind in _SIGNALS:
		_kinds |= int(player.has_connections(_SIGNALS[kind])) << kind
	instance.filter_events(_kinds, DriftlessNativeInstance.ALL_EMITTERS)


## `shapes` has the node of each collider.
func emit(
	player: DriftlessPlayer2D, instance: DriftlessNativeInstance, to_global: Transform2D, shapes: Array[Node2D]
) -> void:
	if _kinds == 0:
		return
	if instance.dropped_events() > 0 and not _has_warned:
		_has_warned = true
		push_warning("%s: A frame had more than %d events. Raise max_events." % [player.name, player.max_events])
	var emitters := player.effect.emitters
	for listed: Dictionary in instance.events():
		var event := DriftlessEvent.new()
		var emitter: int = listed["emitter"]
		var collider: int = listed["collider"]
		var speed: float = listed["speed"]
		event.emitter = emitters[emitter] if emitter >= 0 else ""
		event.id = listed["id"]
		event.time = listed["time"]
		event.position = to_global * _vector_of(listed["position"])
		event.velocity = to_global.basis_xform(_vector_of(listed["velocity"]))
		event.normal = to_global.basis_xform(_vector_of(listed["normal"])).normalized()
		event.speed = speed * sqrt(absf(to_global.determinant()))
		if collider >= 0 and collider < shapes.size() and is_instance_valid(shapes[collider]):
			event.collider = shapes[collider]
		player.emit_signal(_SIGNALS[listed["kind"]], event)


func _vector_of(pair: Variant) -> Vector2:
	var numbers: PackedFloat64Array = pair
	return Vector2(numbers[0], numbers[1])
