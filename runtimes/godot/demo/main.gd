extends Node2D

const EXPLOSION: DriftlessEffect = preload("res://effects/explosion.json")

var _hits := 0

@onready var _counter: Label = $Counter
@onready var _paddle: Node2D = $Paddle
@onready var _portal: DriftlessPlayer2D = $Portal
@onready var _trail: DriftlessPlayer2D = $Trail


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if event is InputEventMouseMotion:
		_trail.global_position = get_global_mouse_position()
	elif click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		DriftlessPlayer2D.fire(EXPLOSION, self, get_global_mouse_position())
	elif event.is_action_pressed(&"ui_accept"):
		var variants := PackedStringArray([""]) + _portal.effect.variants
		_portal.variant = variants[(variants.find(_portal.variant) + 1) % variants.size()]
	elif event.is_action_pressed(&"ui_down"):
		Engine.time_scale = 0.2
	elif event.is_action_released(&"ui_down"):
		Engine.time_scale = 1.0


func _on_sparks_particle_hit(event: DriftlessEvent) -> void:
	if _paddle.is_ancestor_of(event.collider):
		_hits += 1
		_counter.text = "%d sparks have hit the paddle" % _hits
