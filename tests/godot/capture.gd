extends SceneTree
## Plays each scene that is named after "--" about the window's middle, and saves some of its frames.


func _initialize() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	await process_frame
	root.canvas_transform = Transform2D(0.0, Vector2(256, 256))
	for scene_name: String in OS.get_cmdline_user_args():
		seed(1)
		var scene: PackedScene = load("res://%s.tscn" % scene_name)
		var node: Node = scene.instantiate()
		root.add_child(node)
		for frame: int in range(1, 105):
			await RenderingServer.frame_post_draw
			if frame >= 60 and frame % 4 == 0:
				var file: String = "res://frames/%s-godot_%04d.png" % [scene_name, frame]
				if root.get_texture().get_image().save_png(file) != OK:
					quit(1)
		await process_frame
		node.free()
	quit()
