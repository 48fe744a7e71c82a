extends Node2D

@onready var _player: DriftlessPlayer2D = $Player


func _ready() -> void:
	_player.speed_scale = 0.0
	_player.seek(0.5)
	await RenderingServer.frame_post_draw
	print("The corner is ", get_viewport().get_texture().get_image().get_pixel(80, 280).to_html(false))
	get_tree().quit()
