#!/usr/bin/env python3
"""Runs clang-tidy on every source in the build's compile_commands.json.

usage: lint.py [FOLDER ...]

Most of clang-tidy's time goes into the headers of Qt and the standard library, so the sources of a folder are
checked as one translation unit. Their file-local names must therefore differ. A clean result is remembered
under a hash of the preprocessed text.
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
# A folder or a file, its flags, and its sources.
Unit = tuple[Path, tuple[str, ...], list[Path]]
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "driftless-lint"
OWN_FILES = "^" + re.escape(str(ROOT)) + "/(app|core|ui|tests|docs|runtimes)/"


def parser_flags(entry: dict[str, str]) -> tuple[str, ...]:
    """The flags that decide what the source means, without GCC's precompiled header."""
    words = shlex.split(entry["command"])
    flags = ["-fPIC", "-w", "-DHWY_COMPILE_ONLY_STATIC"]
    for word, following in zip(words, words[1:]):
        if word == "-isystem":
            flags += [word, following]
        elif word.startswith(("-I", "-D", "-std=")):
            flags.append(word)
    return tuple(flags)


def sources_of(entry: dict[str, str]) -> list[Path]:
    """A unity build lists one generated file for each folder, which includes the real ones."""
    file = Path(entry["file"]).resolve()
    if file.parent.name == "Unity":
        return [Path(path).resolve() for path in re.findall(r'#include "(.+)"', file.read_text())]
    return [file]


def units(folders: list[Path]) -> list[Unit]:
    groups = defaultdict(list)
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        for source in sources_of(entry):
            if BUILD in source.parents or (folders and not any(f in source.parents for f in folders)):
                continue
            # A Highway kernel includes itself, and an example is a program of its own.
            alone = (source.suffix == ".c" or source.parent.name == "examples"
                     or "foreach_target.h" in source.read_text())
            groups[source if alone else source.parent, parser_flags(entry)].append(source)
    return [(place, flags, sorted(set(sources))) for (place, flags), sources in groups.items()]


def check(numbered_unit: tuple[int, Unit]) -> bool:
    number, (place, flags, sources) = numbered_unit
    name = str(place.relative_to(ROOT))
    unit = BUILD / "lint" / f"{os.getpid()}-{number}{sources[0].suffix}"
    unit.write_text("".join(f'#include "{source}"\n' for source in sources))
    try:
        text = subprocess.run(["gcc", "-E", "-P", "-C", *flags, unit], capture_output=True)
        config = ROOT / ".clang-tidy"
        content = text.stdout.replace(bytes(ROOT), b"") + config.read_bytes() + VERSION
        stamp = CACHE / hashlib.sha256(content).hexdigest()
        if text.returncode == 0 and stamp.exists():
            return True
        result = subprocess.run(["clang-tidy", "--quiet", f"--config-file={config}", f"--header-filter={OWN_FILES}",
                                 unit, "--", *flags], capture_output=True, text=True)
    finally:
        unit.unlink()
    if result.returncode != 0:
        print(f"{name}:\n{result.stdout or result.stderr}", flush=True)
        return False
    stamp.touch()
    return True


VERSION = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout.split(b"Host CPU")[0]


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    (BUILD / "lint").mkdir(exist_ok=True)
    work = units([Path(folder).resolve() for folder in sys.argv[1:]])
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        results = list(pool.map(check, enumerate(work)))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
