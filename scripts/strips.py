#!/usr/bin/env python3
"""Draws effects as strips of frames on black, sky blue and grass green, all in one picture.

It needs a build and ImageMagick. Options that it does not know go to `driftless export`:

    scripts/strips.py -o strips.png toon_explosion portal --variant red --length 1
"""
import argparse
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DRIFTLESS = os.environ.get("DRIFTLESS", str(ROOT / "build/bin/driftless"))
PRESETS = ROOT / "resources/presets"
BACKDROPS = {"black": "#000000", "sky": "#8fb6e0", "grass": "#5d9444"}


def export_sheet(effect: Path, sheet: Path, frames: int, side: int, options: list[str]) -> None:
    """Writes the frames in one row."""
    subprocess.run(
        [DRIFTLESS, "export", str(effect), "--sheet", str(sheet), "--frames", str(frames), "--columns", str(frames),
         "--size", f"{side}x{side}", *options],
        check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False)
    parser.add_argument("effects", nargs="+", help="names of presets, or effect files")
    parser.add_argument("-o", "--output", required=True, type=Path)
    parser.add_argument("--frames", type=int, default=12)
    parser.add_argument("--side", type=int, default=128, help="of a frame, in pixels")
    parser.add_argument("--on", action="append", choices=BACKDROPS, help="only this backdrop; may be repeated")
    arguments, options = parser.parse_known_args()

    with tempfile.TemporaryDirectory() as folder:
        rows: list[str] = []
        for index, name in enumerate(arguments.effects):
            effect = Path(name) if name.endswith(".json") else PRESETS / f"{name}.json"
            for backdrop in arguments.on or BACKDROPS:
                sheet = Path(folder, f"{index}-{backdrop}.png")
                export_sheet(effect, sheet, arguments.frames, arguments.side,
                             ["--background", BACKDROPS[backdrop], *options])
                rows += ["(", str(sheet), "-annotate", "+4+13", effect.stem, ")"]
        subprocess.run(["convert", "-font", "DejaVu-Sans", "-pointsize", "12", "-fill", "white", *rows, "-append",
                        str(arguments.output)], check=True)


if __name__ == "__main__":
    main()
