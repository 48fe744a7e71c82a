@tool
extends RefCounted
## The values that one player has given to its effect's parameters, and their properties.

const PREFIX := "parameters/"

const _TYPES: Dictionary[int, Variant.Type] = {
	DriftlessNativeEffect.PARAMETER_NUMBER: TYPE_FLOAT,
	DriftlessNativeEffect.PARAMETER_COLOR: TYPE_COLOR,
	DriftlessNativeEffect.PARAMETER_POINT: TYPE_VECTOR2,
	DriftlessNativeEffect.PARAMETER_SWITCH: TYPE_BOOL,
}


class Definition:
	var index: int
	var type: Variant.Type
	var default: Variant
	var hint: String


## By property. A value outlasts its parameter, so that a file that is broken for a while loses
## nothing.
var values: Dictionary[String, Variant] = {}
var definitions: Dictionary[String, Definition] = {}
## The properties of the points that are global, and so stay where they are when the node moves.
var global_points: Dictionary[String, bool] = {}

var _names := PackedStringArray()


## A colon would end the property in an animation's path.
static func property_of(parameter: String) -> String:
	return PREFIX + parameter.replace(":", "_")


func define(effect: DriftlessEffect, variant: String) -> void:
	definitions.clear()
	_names.clear()
	if effect == null or not effect.is_valid():
		return
	for listed: Dictionary in effect._native.parameters(effect.variants.find(variant)):
		var name: String = listed["name"]
		var parts: PackedFloat64Array = listed["default"]
		var definition := Definition.new()
		definition.index = _names.size()
		_names.append(name)
		definition.type = _TYPES[listed["type"]]
		match definition.type:
			TYPE_FLOAT:
				var least: float = listed["min"]
				var most: float = listed["max"]
				definition.default = parts[0]
				definition.hint = "%s,%s,%s" % [least, most, _step_for(most - least)]
			TYPE_COLOR:
				definition.default = Color(parts[0], parts[1], parts[2], parts[3])
			TYPE_VECTOR2:
				definition.default = Vector2(parts[0], -parts[1]) * effect.pixels_per_meter
				definition.hint = "suffix:px"
			TYPE_BOOL:
				definition.default = parts[0] != 0.0
		definitions[property_of(name)] = definition


func properties() -> Array[Dictionary]:
	var list: Array[Dictionary] = [
		{"name": "Parameters", "type": TYPE_NIL, "usage": PROPERTY_USAGE_GROUP, "hint_string": PREFIX}
	]
	for property in definitions:
		var definition := definitions[property]
		list.append({
			"name": property,
			"type": definition.type,
			"hint": PROPERTY_HINT_RANGE if definition.type == TYPE_FLOAT else PROPERTY_HINT_NONE,
			"hint_string": definition.hint,
			"usage": PROPERTY_USAGE_DEFAULT if property in values else PROPERTY_USAGE_EDITOR,
		})
	for property in values:
		if property not in definitions:
			list.append({"name": property, "type": typeof(values[property]), "usage": PROPERTY_USAGE_STORAGE})
	return list


func value_of(property: String) -> Variant:
	if property in definitions and not fits(property, values.get(property)):
		return definitions[property].default
	return values.get(property)


func fits(property: String, value: Variant) -> bool:
	var type := TYPE_FLOAT if value is int else typeof(value)
	return property in definitions and definitions[property].type == type


## Empty if the parameter can take the value. Without an effect that cannot be told, and all is kept.
func problem_with(effect: DriftlessEffect, parameter: String, value: Variant) -> String:
	var property := property_of(parameter)
	if effect == null or not effect.is_valid():
		return ""
	if property not in definitions:
		return effect._problem_with("parameter", parameter, _names)
	if value == null or fits(property, value):
		return ""
	return '%s: The parameter "%s" takes a %s.' % [effect.file, parameter, type_string(definitions[property].type)]


## Gives the instance all but the points, which move with the node.
func apply(instance: DriftlessNativeInstance, property: String) -> void:
	if not fits(property, values[property]):
		return
	var index := definitions[property].index
	match definitions[property].type:
		TYPE_FLOAT:
			var number: float = values[property]
			instance.set_number(index, number)
		TYPE_COLOR:
			var given: Color = values[property]
			var color := given.clamp()
			instance.set_color(index, color.r, color.g, color.b, color.a)
		TYPE_BOOL:
			var on: bool = values[property]
			instance.set_switch(index, on)


func apply_points(instance: DriftlessNativeInstance, local_to_world: Transform2D, global_to_world: Transform2D) -> void:
	for property in values:
		if values[property] is Vector2 and fits(property, values[property]):
			var given: Vector2 = values[property]
			var point := (global_to_world if property in global_points else local_to_world) * given
			instance.set_point(definitions[property].index, point.x, point.y)


## The power of ten that gives a slider at least a thousand steps.
func _step_for(span: float) -> float:
	return pow(10.0, floorf(log(span) / log(10.0)) - 3.0) if span > 0.0 else 1.0
