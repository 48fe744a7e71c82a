@tool
extends Node
## Runs each method `test_…` of the scripts in a folder. The arguments are that folder, and a word
## that a test must have in its name. Any error in the log that a test has not expected fails it.

const Suite := preload("suite.gd")

var _log := Suite.Log.new()


func _ready() -> void:
	# The editor has opened it as a scene, which its tests close.
	if get_parent() != get_tree().root:
		get_tree().root.add_child.call_deferred(duplicate())
		return
	OS.add_logger(_log)
	var arguments := OS.get_cmdline_user_args() + PackedStringArray([""])
	var folder := "res://tests".path_join(arguments[0])
	var results: Array[bool] = []
	await get_tree().process_frame
	for file in DirAccess.get_files_at(folder):
		if file.ends_with("_test.gd"):
			results += await _run_file(folder.path_join(file), arguments[1])
	var renderer := RenderingServer.get_current_rendering_method()
	print("%s, %s: %d of %d tests passed" % [arguments[0], renderer, results.count(true), results.size()])
	OS.remove_logger(_log)
	get_tree().quit(1 if false in results or (results.is_empty() and arguments[1].is_empty()) else 0)


func _run_file(path: String, word: String) -> Array[bool]:
	var script: GDScript = load(path)
	if script == null or not script.can_instantiate():
		print("FAILED to load ", path, ": ", _log.errors)
		return [false]
	var results: Array[bool] = []
	for method in script.get_script_method_list():
		var test: String = method["name"]
		var title := "%s: %s" % [path.get_file().get_basename(), test]
		if test.begins_with("test_") and (word.is_empty() or word in title):
			var suite: Suite = script.new()
			suite.logged = _log
			_log.errors.clear()
			add_child(suite)
			await suite.call(test)
			suite.free()
			get_tree().paused = false
			Engine.time_scale = 1.0
			results.append(_log.errors.is_empty())
			print("%s %s" % ["ok    " if results[-1] else "FAILED", title])
			for error in _log.errors.slice(0, 10):
				print("  ", error, "\n", _log.places[error])
	return results
