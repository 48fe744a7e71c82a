@tool
extends "../suite.gd"
## Exports the project, and plays one of its scenes in a folder of its own.

const PRESET := """[preset.0]
name="Test"
platform="Linux"
runnable=false
export_filter="%s"
export_files=PackedStringArray("res://tests/data/exported.tscn", "res://tests/data/exported.gd")
include_filter="%s"
exclude_filter=""
[preset.0.options]
custom_template/release="%s"
"""


func _export_and_play(mode: String, filter: String) -> void:
	var godot := OS.get_executable_path()
	var folder := ProjectSettings.globalize_path("user://" + mode)
	DirAccess.make_dir_recursive_absolute(folder)
	write("res://export_presets.cfg", PRESET % [mode, filter, godot + "-template-release"])
	var project := ProjectSettings.globalize_path("res://")
	run_program(godot, ["--headless", "--path", project, "--export-release", "Test", folder + "/game.x86_64"])
	write(folder + "/override.cfg", '[application]\nrun/main_scene="res://tests/data/exported.tscn"\n')
	var printed := run_program(folder + "/game.x86_64", ["--audio-driver", "Dummy", "--quit-after", "60"])
	check("ERROR" not in printed and "The corner is ff0000" in printed, "the image shows: " + printed)


func test_an_exported_game_has_its_effects_and_images() -> void:
	_export_and_play("all_resources", "")


func test_so_has_an_export_of_chosen_scenes() -> void:
	_export_and_play("scenes", "addons/driftless/*.gd*")
