@tool
extends RefCounted
## Draws an instance. Each batch is a canvas item of its own, since an item has one material.

const Shaders := preload("shaders.gd")

## The extension's vertices, with their colors in CUSTOM0 and their data in CUSTOM1.
const _FORMAT: int = (
	RenderingServer.ARRAY_FLAG_FORMAT_VERSION_2
	| RenderingServer.ARRAY_FLAG_USE_2D_VERTICES
	| RenderingServer.ARRAY_FORMAT_VERTEX
	| RenderingServer.ARRAY_FORMAT_TEX_UV
	| RenderingServer.ARRAY_FORMAT_CUSTOM0
	| RenderingServer.ARRAY_FORMAT_CUSTOM1
	| RenderingServer.ARRAY_FORMAT_INDEX
	| RenderingServer.ARRAY_CUSTOM_RGBA_FLOAT << RenderingServer.ARRAY_FORMAT_CUSTOM0_SHIFT
	| RenderingServer.ARRAY_CUSTOM_RGB_FLOAT << RenderingServer.ARRAY_FORMAT_CUSTOM1_SHIFT
)
## Below the indices of the node's children, which are so drawn in front.
const _FIRST_DRAW_INDEX := -0x10000000


class Batch:
	var item := RenderingServer.canvas_item_create()
	var mesh := RenderingServer.mesh_create()
	var material := ShaderMaterial.new()

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			RenderingServer.free_rid(item)
			RenderingServer.free_rid(mesh)


var _batches: Array[Batch] = []
var _table := ImageTexture.new()
var _table_bytes := PackedByteArray()


func clear() -> void:
	for batch in _batches:
		RenderingServer.canvas_item_clear(batch.item)


## `world_to_local` takes the instance's meters to the node's pixels.
func draw(node: DriftlessPlayer2D, instance: DriftlessNativeInstance, world_to_local: Transform2D) -> void:
	clear()
	var viewport := node.get_viewport()
	var to_screen := viewport.get_stretch_transform() * viewport.global_canvas_transform * node.get_canvas_transform()
	var pixels_in_meter := sqrt(absf((to_screen * node.global_transform * world_to_local).determinant()))
	var pages := node.effect._pictures.pages()
	if pixels_in_meter == 0.0 or pages.is_empty():
		return
	var drawn := instance.mesh(node.effect._native, 1.0 / pixels_in_meter)
	var surfaces: Array = drawn.get("surfaces", [])
	if surfaces.is_empty():
		return
	_upload_table(drawn)
	var bounds := world_to_local * bounds_of(instance).grow(2.0 / pixels_in_meter)
	var is_linear := viewport.use_hdr_2d and RenderingServer.get_current_rendering_method() != "gl_compatibility"
	for index in surfaces.size():
		if index == _batches.size():
			_batches.append(Batch.new())
		var batch := _batches[index]
		var surface: Dictionary = surfaces[index]
		var blend: int = surface["blend"]
		var shader := Shaders.shader_for(blend, node.lit)
		if batch.material.shader != shader:
			batch.material.shader = shader
		batch.material.set_shader_parameter(&"table", _table)
		batch.material.set_shader_parameter(&"atlas", pages[surface["page"]])
		batch.material.set_shader_parameter(&"pixels_per_meter", node.effect.pixels_per_meter)
		batch.material.set_shader_parameter(&"local_coords", node.local_coords)
		batch.material.set_shader_parameter(&"linear_output", is_linear)
		surface.merge({"primitive": RenderingServer.PRIMITIVE_TRIANGLES, "format": _FORMAT, "aabb": AABB()})
		RenderingServer.mesh_clear(batch.mesh)
		RenderingServer.mesh_add_surface(batch.mesh, surface)
		_show(batch, node, index, bounds)


static func bounds_of(instance: DriftlessNativeInstance) -> Rect2:
	var corners := PackedFloat64Array(instance.bounds())
	return Rect2(corners[0], corners[1], corners[2] - corners[0], corners[3] - corners[1])


func _show(batch: Batch, node: CanvasItem, index: int, bounds: Rect2) -> void:
	RenderingServer.canvas_item_set_parent(batch.item, node.get_canvas_item())
	RenderingServer.canvas_item_set_draw_index(batch.item, _FIRST_DRAW_INDEX + index)
	RenderingServer.canvas_item_set_material(batch.item, batch.material.get_rid())
	RenderingServer.canvas_item_set_custom_rect(batch.item, true, bounds)
	RenderingServer.canvas_item_set_self_modulate(batch.item, node.self_modulate)
	RenderingServer.canvas_item_set_light_mask(batch.item, node.light_mask)
	RenderingServer.canvas_item_set_visibility_layer(batch.item, node.visibility_layer)
	RenderingServer.canvas_item_add_mesh(batch.item, batch.mesh)


func _upload_table(drawn: Dictionary) -> void:
	var bytes: PackedByteArray = drawn["table"]
	if bytes == _table_bytes:
		return
	var rows: int = drawn["table_rows"]
	var image := Image.create_from_data(DriftlessNativeInstance.TABLE_WIDTH, rows, false, Image.FORMAT_RGBAF, bytes)
	if bytes.size() == _table_bytes.size():
		_table.update(image)
	else:
		_table.set_image(image)
	_table_bytes = bytes
