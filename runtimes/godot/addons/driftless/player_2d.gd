@tool
@icon("icon.svg")
class_name DriftlessPlayer2D
extends Node2D
## Plays a [DriftlessEffect] where the node is.
##
## The effect follows the node's position, rotation, scale and flips. Its parameters are properties
## of the node, such as [code]parameters/intensity[/code].

## Nothing is alive any more, and nothing more will be born.
signal finished
@warning_ignore_start("unused_signal")
## A particle has hit a collider.
signal particle_hit(event: DriftlessEvent)
signal particle_died(event: DriftlessEvent)
## A particle has reached its target, or come within a kill radius.
signal particle_arrived(event: DriftlessEvent)
signal bodies_merged(event: DriftlessEvent)
signal body_split(event: DriftlessEvent)
@warning_ignore_restore("unused_signal")

enum SeedMode {
	FROM_FILE, ## Just what the author saw.
	RANDOM, ## Another at each start.
	CUSTOM, ## [member custom_seed].
}
enum Clock {
	IDLE, ## Plays in each drawn frame.
	PHYSICS, ## Plays in each tick of physics.
	MANUAL, ## Plays only through [method advance].
}

const Colliders := preload("internal/colliders.gd")
const Events := preload("internal/events.gd")
const Painter := preload("internal/painter.gd")
const Parameters := preload("internal/parameters.gd")

## The editor repeats an effect that has finished, after this many seconds.
const _EDITOR_REST := 0.5

@export var effect: DriftlessEffect:
	set(value):
		if effect != null:
			effect.changed.disconnect(_on_effect_changed)
		effect = value
		if effect != null:
			effect.changed.connect(_on_effect_changed)
		_on_effect_changed()
## One of the effect's variants. Empty is the plain effect.
@export var variant := "":
	set(value):
		if variant == value:
			return
		variant = value
		_define_parameters()
		_apply_variant()
## Turning it on starts from the beginning, unless the effect is under way. Off removes all at once.
@export var playing := true:
	set(value):
		playing = value
		if not playing or _has_finished:
			_discard_instance()
## While off, nothing is born, and what is alive goes on.
@export var emitting := true:
	set(value):
		emitting = value
		_apply_inputs()
## Frees the node after [signal finished].
@export var free_when_finished := false

@export_group("Time")
@export_range(0.0, 4.0, 0.01, "or_greater") var speed_scale := 1.0
@export var clock := Clock.IDLE
@export var seed_mode := SeedMode.FROM_FILE:
	set(value):
		if seed_mode == value:
			return
		seed_mode = value
		_discard_instance()
		notify_property_list_changed()
@export var custom_seed := 0:
	set(value):
		if custom_seed == value:
			return
		custom_seed = value
		_discard_instance()

@export_group("Amount")
## Multiplies every rate. Above 1 it needs [member headroom].
@export_range(0.0, 4.0, 0.01, "or_greater") var rate_multiplier := 1.0:
	set(value):
		rate_multiplier = clampf(value, 0.0, 1000.0)
		_apply_inputs()
## The share of its particles that the effect makes, for a slow machine.
@export_range(0.001, 1.0, 0.001) var quality := 1.0:
	set(value):
		quality = clampf(value, 0.001, 1.0)
		_apply_inputs()
## Multiplies the room for particles. A change starts the effect again.
@export_range(1.0, 4.0, 0.01, "or_greater") var headroom := 1.0:
	set(value):
		headroom = clampf(value, 1.0, 1000.0)
		_discard_instance()
## The most signals in one frame. A change starts the effect again.
@export_range(1, 4096, 1, "or_greater") var max_events := 256:
	set(value):
		max_events = clampi(value, 1, 1 << 24)
		_discard_instance()

@export_group("Collision")
## Collision shapes and polygons, or their parents. Emitters with a collision response meet them.
@export var colliders: Array[Node2D] = []
## The nodes in this group count as [member colliders] too.
@export var collider_group := &""

@export_group("Wind", "wind_")
## A change starts the effect again.
@export_custom(PROPERTY_HINT_GROUP_ENABLE, "") var wind_enabled := false:
	set(value):
		if wind_enabled == value:
			return
		wind_enabled = value
		_discard_instance()
## It acts through drag.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s") var wind_velocity := Vector2.ZERO:
	set(value):
		wind_velocity = value
		_apply_inputs()

@export_group("Drawing")
## Carries all particles with the node, like a sprite. Then it may also be stretched and skewed.
@export var local_coords := false:
	set(value):
		if local_coords == value:
			return
		local_coords = value
		_discard_instance()
## Whether [Light2D] and [CanvasModulate] act on it.
@export var lit := false:
	set(value):
		lit = value
		queue_redraw()

## Made when it is first needed, so that all that was set until then holds from the very start.
var _instance: DriftlessNativeInstance
## The parsed file that the instance plays.
var _played: DriftlessNativeEffect
var _parameters := Parameters.new()
var _colliders := Colliders.new()
var _events := Events.new()
var _painter := Painter.new()
var _emitters_off: Dictionary[String, bool] = {}
var _has_finished := false
var _jumps := false
var _rested := 0.0


## Plays the effect once, with a random seed, at a global position. The node then frees itself.
static func fire(what: DriftlessEffect, parent: Node, where: Vector2) -> DriftlessPlayer2D:
	var player := DriftlessPlayer2D.new()
	player.effect = what
	player.seed_mode = SeedMode.RANDOM
	player.free_when_finished = true
	parent.add_child(player)
	player.global_position = where
	return player


## Starts from the beginning.
func play() -> void:
	_discard_instance()
	playing = true


## Removes all particles at once. To let them run out, turn [member emitting] off.
func stop() -> void:
	playing = false


## Plays that long, whatever the [member speed_scale], and emits the signals.
func advance(seconds: float) -> void:
	if not _start():
		if free_when_finished and playing and is_inside_tree() and not Engine.is_editor_hint():
			queue_free()
		return
	_follow(0.0 if _jumps else seconds)
	var instance := _instance
	_events.listen(self, instance)
	instance.advance(seconds)
	queue_redraw()
	_events.emit(self, instance, _world_to_global(), _colliders.nodes)
	# A handler may have stopped it, or started it again.
	if instance == _instance:
		_check_finished(seconds)


## Goes to a time, as if the node and its properties had always been as they are now.
func seek(seconds: float) -> void:
	if _start():
		_follow(0.0)
		_instance.seek(seconds)
		queue_redraw()


## Makes the node's next move a jump, with no particles along the way.
func teleport() -> void:
	_jumps = true


## Asks an emitter for particles now.
func burst(emitter: String, count: int) -> void:
	if _start() and _has_emitter(emitter):
		_follow(0.0)
		_instance.burst(effect.emitters.find(emitter), count)


## While off, that emitter makes nothing.
func set_emitter_on(emitter: String, on: bool) -> void:
	if _has_emitter(emitter):
		_emitters_off[emitter] = not on
		_apply_inputs()


## Takes a float, a [Color], a bool, or a [Vector2] in the node's own pixels. Null is the default.
func set_parameter(parameter: String, value: Variant) -> void:
	if _passes(_parameters.problem_with(effect, parameter, value)):
		set(Parameters.property_of(parameter), value)


## Sets a point parameter to a global position, where it stays when the node moves.
func set_global_point(parameter: String, point: Vector2) -> void:
	if _passes(_parameters.problem_with(effect, parameter, point)):
		set(Parameters.property_of(parameter), point)
		_parameters.global_points[Parameters.property_of(parameter)] = true


func get_parameter(parameter: String) -> Variant:
	return _parameters.value_of(Parameters.property_of(parameter))


## In seconds since the start.
func get_time() -> float:
	return _instance.time() if _instance != null else 0.0


func get_particle_count() -> int:
	return _instance.particle_count() if _start() else 0


## Holds all that shows, in global pixels.
func get_bounds() -> Rect2:
	return _world_to_global() * Painter.bounds_of(_instance) if _start() else Rect2()


## A hash of the state as 16 hex digits, which is the same in every engine and on every machine.
func get_state_hash() -> String:
	return String.num_uint64(_instance.state_hash(), 16).lpad(16, "0") if _start() else ""


## The live particles, for [method restore_state] on a player of the same effect and settings.
func save_state() -> PackedByteArray:
	return _instance.save() if _start() else PackedByteArray()


## Gives false, and changes nothing, if the bytes are damaged or another effect's.
func restore_state(state: PackedByteArray) -> bool:
	queue_redraw()
	return _start() and _instance.restore(state)


## Unlike `_process`, these are not replaced by a script that extends this one.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			set_process_internal(true)
			set_physics_process_internal(true)
		NOTIFICATION_INTERNAL_PROCESS:
			if effect != null and OS.has_feature("editor"):
				effect._watch()
			if clock == Clock.IDLE or Engine.is_editor_hint():
				# By then the other nodes have moved this one and its colliders.
				advance.call_deferred(get_process_delta_time() * maxf(speed_scale, 0.0))
		NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
			if clock == Clock.PHYSICS and not Engine.is_editor_hint():
				advance.call_deferred(get_physics_process_delta_time() * maxf(speed_scale, 0.0))
		NOTIFICATION_RESET_PHYSICS_INTERPOLATION, NOTIFICATION_ENTER_TREE:
			teleport()
		NOTIFICATION_DRAW:
			if _start() and global_transform.determinant() != 0.0:
				_painter.draw(self, _instance, global_transform.affine_inverse() * _world_to_global())
			else:
				_painter.clear()


func _get_property_list() -> Array[Dictionary]:
	return _parameters.properties()


func _get(property: StringName) -> Variant:
	return _parameters.value_of(property) if property.begins_with(Parameters.PREFIX) else null


func _set(property: StringName, value: Variant) -> bool:
	if not property.begins_with(Parameters.PREFIX):
		return false
	_parameters.global_points.erase(property)
	if value == null:
		_parameters.values.erase(property)
		_apply_variant()
	else:
		_parameters.values[property] = value
		if _instance != null:
			_parameters.apply(_instance, property)
	queue_redraw()
	return true


## Godot reverts it to null, which is the default of whichever variant plays.
func _property_can_revert(property: StringName) -> bool:
	return property in _parameters.values


func _property_get_revert(_property: StringName) -> Variant:
	return null


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "variant" and effect != null:
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(effect.variants)
	elif property["name"] == "custom_seed" and seed_mode != SeedMode.CUSTOM:
		property["usage"] = PROPERTY_USAGE_NO_EDITOR


func _get_configuration_warnings() -> PackedStringArray:
	if effect == null:
		return ["Drag an effect file onto the property Effect."]
	var warnings := effect.get_problems()
	if effect.is_valid() and not _variant_problem().is_empty():
		warnings.append(_variant_problem())
	return warnings


func _on_effect_changed() -> void:
	if effect == null or effect._native != _played:
		_discard_instance()
		_define_parameters()
	update_configuration_warnings()
	queue_redraw()


func _define_parameters() -> void:
	_parameters.define(effect, variant)
	notify_property_list_changed()
	update_configuration_warnings()


func _discard_instance() -> void:
	_instance = null
	_played = null
	_colliders = Colliders.new()
	_has_finished = false
	queue_redraw()


## Whether there is an instance.
func _start() -> bool:
	if not playing or effect == null or not effect.is_valid() or not is_inside_tree():
		return false
	# One that could not be made is not tried again in every frame.
	if _played == null:
		_played = effect._native
		var seeds: Array[int] = [effect.file_seed, randi(), custom_seed]
		var instance := DriftlessNativeInstance.new()
		if instance.create(_played, seeds[seed_mode], max_events, wind_enabled, headroom):
			_instance = instance
			_apply_variant()
			_apply_inputs()
			_follow(0.0)
	return _instance != null


## A variant sets every parameter, so the node's own values follow it.
func _apply_variant() -> void:
	if _instance == null:
		return
	_instance.set_variant(variant if _passes(_variant_problem()) else "")
	for property in _parameters.values:
		_parameters.apply(_instance, property)
	queue_redraw()


func _apply_inputs() -> void:
	if _instance == null:
		return
	_instance.set_emitting(emitting)
	_instance.set_rate_multiplier(rate_multiplier)
	_instance.set_quality(quality)
	if wind_enabled:
		var wind := wind_velocity / effect.pixels_per_meter
		_instance.set_wind(wind.x, wind.y)
	for emitter in _emitters_off:
		if emitter in effect.emitters:
			_instance.set_emitter_on(effect.emitters.find(emitter), not _emitters_off[emitter])


## The instance's world is in meters. It is the canvas, or with `local_coords` the node.
func _world_to_global() -> Transform2D:
	var frame := global_transform if local_coords else Transform2D.IDENTITY
	return frame.scaled_local(Vector2.ONE * effect.pixels_per_meter)


## Lets the effect and its colliders glide to where their nodes are.
func _follow(seconds: float) -> void:
	_jumps = false
	if _world_to_global().determinant() == 0.0:
		return
	var global_to_world := _world_to_global().affine_inverse()
	if not local_coords:
		var area := global_transform.determinant()
		var place := global_position / effect.pixels_per_meter
		var size := clampf(sqrt(absf(area)), 1e-6, 1e6)
		_instance.place(place.x, place.y, global_rotation_degrees, size, area < 0.0, seconds)
	_parameters.apply_points(_instance, global_to_world * global_transform, global_to_world)
	var chosen: Array[Node] = get_tree().get_nodes_in_group(collider_group)
	for index in colliders.size():
		if is_instance_valid(colliders[index]):
			chosen.append(colliders[index])
	_colliders.move(_instance, chosen, global_to_world, seconds)


func _check_finished(seconds: float) -> void:
	var had_finished := _has_finished
	_has_finished = _instance.finished()
	if Engine.is_editor_hint():
		_rested = _rested + seconds if _has_finished and emitting else 0.0
		if _rested > _EDITOR_REST:
			_discard_instance()
	elif _has_finished and not had_finished:
		finished.emit()
		if free_when_finished and _has_finished:
			queue_free()


func _variant_problem() -> String:
	return "" if variant.is_empty() else effect._problem_with("variant", variant, effect.variants)


func _has_emitter(emitter: String) -> bool:
	return effect != null and effect.is_valid() and _passes(effect._problem_with("emitter", emitter, effect.emitters))


func _passes(problem: String) -> bool:
	if not problem.is_empty():
		push_error(problem)
	return problem.is_empty()
