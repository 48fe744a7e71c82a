#!/usr/bin/python3
"""Compares imported scenes and exported SpriteFrames with what the real Godot 3 and 4 draw.

usage: check_exchange.py DRIFTLESS GODOT4 FOLDER

It needs a display. FOLDER gets a picture of each scene, with Godot's on the left and the import's on the right.
"""
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageOps, ImageStat

HERE = Path(__file__).resolve().parent
SIDE = 512
FRAMES = 12
# Each quarter of a scene holds one node. The error is the light that differs, as a share of the light of both.
TOLERANCE = 0.15
# Random crowds are compared in blocks and over all frames, and single sprites closely in each frame.
CROWD_BLOCK = 16
SPRITE_BLOCK = 4
# The most that a channel of a sheet's frame may differ, of 255.
SHEET_TOLERANCE = 2


def run(*command: str | Path, scenes: str = "") -> str:
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, env={**os.environ, "SCENES": scenes})
    if done.returncode != 0:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def run_godot4(godot: str, project: Path, script: str, *arguments: str) -> str:
    shutil.copy(HERE / script, project)
    run(godot, "--headless", "--path", project, "--import")
    return run(godot, "--path", project, "--rendering-driver", "opengl3", "--audio-driver", "Dummy",
               "--fixed-fps", "60", "-s", script, "--", *arguments)


def new_project(folder: Path, version: int) -> Path:
    shutil.copytree(HERE.parent / "data" / f"godot{version}", folder)
    (folder / "frames").mkdir()
    (folder / "frames" / ".gdignore").touch()
    return folder


def pictures(folder: Path, pattern: str) -> list[Image.Image]:
    return [Image.open(file).convert("RGB") for file in sorted(folder.glob(pattern))]


def mean_of(frames: list[Image.Image]) -> Image.Image:
    if len(frames) == 1:
        return frames[0]
    half = len(frames) // 2
    return Image.blend(mean_of(frames[:half]), mean_of(frames[half:]), 1 - half / len(frames))


def error_of(theirs: list[Image.Image], ours: list[Image.Image], block: int) -> float:
    differing = light = 0.0
    for one, other in zip(theirs, ours, strict=True):
        one, other = one.reduce(block), other.reduce(block)
        differing += sum(ImageStat.Stat(ImageChops.difference(one, other)).sum)
        light += sum(ImageStat.Stat(one).sum) + sum(ImageStat.Stat(other).sum)
    return differing / light if light > 0 else 1


def check_scene(driftless: str, project: Path, name: str) -> bool:
    frames = project / "frames"
    effect = frames / f"{name}.json"
    run(driftless, "import", project / f"{name}.tscn", "-o", effect)
    run(driftless, "export", effect, "--sequence", frames / f"{name}-ours.png", "--start", "1", "--fps", "15",
        "--frames", str(FRAMES), "--size", f"{SIDE}x{SIDE}", "--view=-2.56,-2.56,2.56,2.56", "--background", "black")
    theirs, ours = pictures(frames, f"{name}-godot_*"), pictures(frames, f"{name}-ours_*")
    pair = Image.new("RGB", (2 * SIDE + 2, SIDE), "gray")
    pair.paste(theirs[2], (0, 0))
    pair.paste(ours[2], (SIDE + 2, 0))
    pair.save(project.parent / f"{project.name}-{name}.png")

    block = SPRITE_BLOCK if name.endswith("sprites") else CROWD_BLOCK
    if block == CROWD_BLOCK:
        theirs, ours = ([mean_of(side[first:first + 4]) for first in range(0, FRAMES, 4)] for side in (theirs, ours))
    half = SIDE // 2
    errors = []
    for left, top in ((0, 0), (half, 0), (0, half), (half, half)):
        box = (left, top, left + half, top + half)
        errors.append(error_of([frame.crop(box) for frame in theirs], [frame.crop(box) for frame in ours], block))
    upside_down = error_of(theirs, [ImageOps.flip(frame) for frame in ours], block)
    print(f"{project.name}/{name}: " + " ".join(f"{error:.3f}" for error in errors) + f"; upside down {upside_down:.3f}")
    return max(errors) <= TOLERANCE < upside_down


def check_imports(driftless: str, godot: str, folder: Path, version: int) -> bool:
    project = new_project(folder / f"godot{version}", version)
    names = sorted(file.stem for file in project.glob("*.tscn") if file.stem.endswith(("motion", "sprites")))
    if version == 4:
        run_godot4(godot, project, "capture.gd", *names)
    else:
        shutil.copy(HERE / "capture.gd3", project / "capture.gd")
        run("godot3", "--path", project, "--audio-driver", "Dummy", "--fixed-fps", "60", "-s", "capture.gd",
            scenes=" ".join(names))
    return all([check_scene(driftless, project, name) for name in names])


def check_sprite_frames(driftless: str, godot: str, folder: Path) -> bool:
    project = new_project(folder / "sheet", 4)
    effect = folder / "shot.json"
    effect.write_text(json.dumps({
        "format": "driftless-effect", "version": 1, "loop": False, "duration": 1,
        "variants": [{"name": "red"}, {"name": 'a "blue"', "recolor": {"hue": 200}}],
        "emitters": [{"position": [0.4, 0.3], "lifetime": 0.45, "emission": {"bursts": [{"time": 0.25, "count": 9}]},
                      "motion": {"speed": 2, "direction": 30, "spread": 40},
                      "look": {"sprite": "star", "size": 0.4, "color": "#ff8040"}}]}))
    common = ["export", str(effect), "--all-variants", "--fps", "10", "--length", "1", "--trim-frames",
              "--size", f"{SIDE}x{SIDE}", "--view=-2.56,-2.56,2.56,2.56"]
    run(driftless, *common, "--sheet", project / "art" / "火 [1].png", "--sprite-frames", "--trim-borders",
        "--padding", "3")
    run(driftless, *common, "--sequence", project / "frames" / "whole.png")
    said = run_godot4(godot, project, "show_frames.gd", "res://art/火 [1]-a__blue_.tres")
    shown = pictures(project / "frames", "shown_*")
    worst = 0
    for frame, file in zip(shown, sorted((project / "frames").glob("whole-a__blue__*")), strict=True):
        expected = Image.alpha_composite(Image.new("RGBA", frame.size, "black"), Image.open(file)).convert("RGB")
        # Trimming cuts off pixels that are too faint to be seen.
        seen = frame.getbbox()
        worst = max(worst, *ImageChops.difference(frame, expected).crop(seen).tobytes(), 0 if seen else 255)
    print(f"SpriteFrames: {len(shown)} frames, off by at most {worst} of 255")
    return len(shown) == 4 and worst <= SHEET_TOLERANCE and "speed=10 loop=false" in said


def main() -> int:
    driftless, godot, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3]).resolve()
    for part in ("godot3", "godot4", "sheet"):
        shutil.rmtree(folder / part, ignore_errors=True)
    passed = [check_imports(driftless, godot, folder, version) for version in (4, 3)]
    passed.append(check_sprite_frames(driftless, godot, folder))
    print("Godot draws the same." if all(passed) else f"FAILED. The pictures are in {folder}.")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
