@tool
extends RefCounted
## Godot's shaders: the functions of the reference shader, as the runtime gives them, in a frame.

const _FRAME := """
shader_type canvas_item;
render_mode skip_vertex_transform, {modes};

uniform highp sampler2D table : filter_nearest, repeat_disable;
uniform sampler2D atlas : filter_linear, repeat_disable;
uniform float pixels_per_meter;
uniform bool local_coords;
uniform bool linear_output;

varying vec2 own_uv;
varying vec4 own_color;
varying mat4 own_values;
varying vec4 modulation;

vec4 driftlessTable(vec2 texel) {
	return texelFetch(table, ivec2(texel), 0);
}

vec4 driftlessAtlas(vec2 texel) {
	return textureLod(atlas, texel / vec2(textureSize(atlas, 0)), 0.0);
}

{functions}

void vertex() {
	VERTEX *= pixels_per_meter;
	if (local_coords) {
		VERTEX = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	}
	own_uv = UV;
	own_color = CUSTOM0;
	own_values = driftlessVertex(CUSTOM1.xyz);
	// The mesh has no colors of Godot's, so this is the node's modulation alone.
	modulation = COLOR;
}

void fragment() {
	vec4 drawn = driftlessFragment(own_uv, dFdx(own_uv), dFdy(own_uv), own_color, own_values);
	float brightest = max(drawn.r, max(drawn.g, drawn.b));
	if (linear_output) {
		float weight = clamp(max(drawn.a, brightest), 0.0001, 1.0);
		vec3 srgb = drawn.rgb / weight;
		drawn.rgb = weight * mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
	}
	drawn *= vec4(modulation.rgb, 1.0) * modulation.a;
	COLOR = {color};
}
"""

## The mode and the color for each blend. Godot has no blend for `screen`, which dims each channel
## behind it by its own. Here their mean dims all three.
const _BLENDS: Dictionary[int, Array] = {
	DriftlessNativeInstance.BLEND_NORMAL: ["blend_premul_alpha", "drawn"],
	DriftlessNativeInstance.BLEND_MULTIPLY: ["blend_mul", "vec4(drawn.rgb + 1.0 - drawn.a, 1.0)"],
	DriftlessNativeInstance.BLEND_SCREEN: ["blend_premul_alpha", "vec4(drawn.rgb, dot(drawn.rgb, vec3(1.0 / 3.0)))"],
}

static var _made: Dictionary[Vector2i, Shader] = {}


static func shader_for(blend: int, lit: bool) -> Shader:
	var key := Vector2i(blend, int(lit))
	if key not in _made:
		var mode: String = _BLENDS[blend][0]
		var shader := Shader.new()
		shader.code = _FRAME.format({
			# What multiplies has the light of that which is behind it.
			"modes": mode if lit and blend != DriftlessNativeInstance.BLEND_MULTIPLY else mode + ", unshaded",
			"color": _BLENDS[blend][1],
			"functions": DriftlessNativeEffect.new().shader_functions(),
		})
		_made[key] = shader
	return _made[key]
