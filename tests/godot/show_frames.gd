extends SceneTree
## Shows each frame of a SpriteFrames resource with its node at the window's middle, saves those pictures, and
## prints how the animation plays.


func _initialize() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	var sprite: AnimatedSprite2D = AnimatedSprite2D.new()
	var frames: SpriteFrames = load(OS.get_cmdline_user_args()[0])
	sprite.sprite_frames = frames
	sprite.position = Vector2(256, 256)
	root.add_child(sprite)
	for frame: int in frames.get_frame_count(sprite.animation):
		sprite.frame = frame
		await RenderingServer.frame_post_draw
		if root.get_texture().get_image().save_png("res://frames/shown_%04d.png" % frame) != OK:
			quit(1)
	var speed: float = frames.get_animation_speed(sprite.animation)
	print("speed=%d loop=%s" % [speed, frames.get_animation_loop(sprite.animation)])
	quit()
