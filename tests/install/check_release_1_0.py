#!/usr/bin/env python3
"""Checks that the presets and the example programs of release 1.0 work unchanged.

usage: check_release_1_0.py BUILD_FOLDER [SANITIZERS]

They lie in release_1_0/files.tar.gz, which never changes:

    git archive 13a40c6 resources/presets docs/examples core/api/include
"""
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
HEADERS = "core/api/include"


def output_of(*command: str | Path, **environment: str) -> str:
    """A warning counts as a failure."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env={**os.environ, **environment})
    if done.returncode != 0 or done.stderr:
        sys.exit(f"{' '.join(map(str, command))}: status {done.returncode}\n{done.stderr}")
    return done.stdout


def expect(actual: object, expected: object, what: object) -> None:
    if actual != expected:
        sys.exit(f"{what}: {actual!r}, not {expected!r}")


def losses(old: object, new: object, path: str) -> Iterator[str]:
    """The paths of the values of `old` that `new` lacks or has changed. It may have further keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new[key], f"{path}.{key}") if key in new else [f"{path}.{key}"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new)):
            yield from losses(before, after, f"{path}[{index}]")
    elif old != new:
        yield path


def check_presets(build: Path, release: Path) -> None:
    presets = sorted(release.glob("resources/presets/*.json"))
    expect(len(presets), 40, "presets")
    for preset in presets:
        saved = json.loads(output_of(build / "bin/driftless", "format", preset))
        expect(list(losses(json.loads(preset.read_bytes()), saved, "")), [], f"lost from {preset.name}")


def check_examples(build: Path, release: Path, headers: Path, sanitizers: list[str]) -> None:
    examples = release / "docs/examples"
    comet, explosion, picture = examples / "comet.json", examples / "explosion.json", release / "game.bmp"

    def built(compiler: str, source: str, *flags: str) -> Path:
        program = release / Path(source).stem
        output_of(compiler, "-Wall", "-Wextra", "-Werror", f"-I{headers}", examples / source, *flags,
                  *(f"-fsanitize={names}" for names in sanitizers),
                  f"-L{build}/lib", f"-Wl,-rpath,{build}/lib", "-ldriftless", "-o", program)
        return program

    # The expected lines are those that the programs print with the library of 1.0.
    lines = output_of(built("cc", "minimal.c", "-std=c99"), comet).splitlines()
    expect(lines[-1], "3.0 s: 36 particles, 0 bodies, 72 triangles in 2 batches", f"minimal with {headers}")
    hits = output_of(built("c++", "impacts.cpp", "-std=c++17"), explosion).splitlines()
    expect((len(hits), hits[0], hits[-1]), (354, "hit at 0.1350 s, x = 0.167 m", "hit at 1.5656 s, x = 2.911 m"),
           f"impacts with {headers}")

    sdl = output_of("pkg-config", "--cflags", "--libs", "sdl2", "SDL2_image").split()
    output_of(built("cc", "sdl_game.c", "-std=c99", *sdl), comet, explosion, picture,
              SDL_VIDEODRIVER="dummy", ASAN_OPTIONS="detect_leaks=0")
    expect(sum(channel > 128 for channel in picture.read_bytes()) > 3000, True, f"sdl_game with {headers} draws")


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder, tarfile.open(HERE / "release_1_0/files.tar.gz") as archive:
        release = Path(folder)
        archive.extractall(release)
        check_presets(build, release)
        for headers in (HERE.parent.parent / HEADERS, release / HEADERS):
            check_examples(build, release, headers, sys.argv[2:])


if __name__ == "__main__":
    main()
