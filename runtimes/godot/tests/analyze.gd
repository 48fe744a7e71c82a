extends SceneTree
## Compiles every script of the project with Godot's warnings as errors, which go to the log.

const LONGEST_LINE := 120
## `:=` gives a static type, and most results of `connect` and `append` mean nothing.
const LEFT_OFF: Array[String] = ["inferred_declaration", "return_value_discarded"]


func _initialize() -> void:
	for property in ProjectSettings.get_property_list():
		var setting: String = property["name"]
		if setting.begins_with("debug/gdscript/warnings/") and property["type"] == TYPE_INT:
			ProjectSettings.set_setting(setting, 0 if setting.get_file() in LEFT_OFF else 2)
	ProjectSettings.set_setting("debug/gdscript/warnings/directory_rules", {})
	await ProjectSettings.settings_changed
	_analyze("res://")
	quit()


func _analyze(folder: String) -> void:
	for child in DirAccess.get_directories_at(folder):
		_analyze(folder.path_join(child))
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() != "gd":
			continue
		var path := folder.path_join(file)
		# A copy, since a script that is in use is not compiled again.
		var copy := GDScript.new()
		copy.source_code = FileAccess.get_file_as_string(path)
		copy.set_path_cache(path)
		copy.reload()
		var lines := copy.source_code.split("\n")
		for index in lines.size():
			if lines[index].replace("\t", "    ").length() > LONGEST_LINE:
				push_error("%s:%d is longer than %d columns." % [path, index + 1, LONGEST_LINE])
