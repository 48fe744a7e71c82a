#!/usr/bin/env python3
"""Checks the manual against the product: its links, its effects, its commands and the editor's labels.

usage: check_manual.py PROGRAM

PROGRAM is the built `driftless`. A command that is only a synopsis is indented, and not in an `sh` block.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks_of(page: Path, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def prose_of(page: Path) -> str:
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.M | re.S)


def anchors_of(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def broken_links(page: Path) -> Iterator[str]:
    for link in re.findall(r"\]\(([^)\s]+)\)", prose_of(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not name.startswith("https:") and (not target.exists() or anchor and anchor not in anchors_of(target)):
            yield f"the link {link} leads nowhere"


def unknown_labels(page: Path, known: set[str]) -> Iterator[str]:
    """A bold way through a menu counts on any page. In the tutorial all that is bold does, and its sections and rows."""
    prose = prose_of(page)
    is_tutorial = page.name == "tutorial.md"
    labels = [step for bold in re.findall(r"\*\*(.+?)\*\*", prose) if is_tutorial or " > " in bold
              for step in bold.split(" > ")]
    if is_tutorial:
        for cells in re.findall(r"^\|(?! Section | ---)(.*?)\|(.*?)\|", prose, re.M):
            labels += filter(None, map(str.strip, cells))
        labels += re.findall(r"the ready (?:curve|gradient) ([\w ]*\w)", prose)
    return (f"the editor has no label {label}" for label in labels if label.rstrip("…") not in known)


def editor_labels() -> set[str]:
    catalog = ElementTree.parse(ROOT / "resources/translations/driftless_zh_CN.ts")
    return {(source.text or "").replace("&", "").rstrip("…") for source in catalog.iter("source")}


def failures(command: str, folder: Path, text: str = "") -> Iterator[str]:
    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, input=text, capture_output=True,
                          encoding="utf-8")
    if done.returncode != 0:
        yield f"{command}: {done.stderr}"


def invalid_effects(page: Path, folder: Path) -> Iterator[str]:
    """A block is a whole effect, an emitter's look, or keys of a look. Other JSON is a program's output."""
    for block in blocks_of(page, "json"):
        if block.startswith('"'):
            look = block if block.startswith('"look"') else '"look": {' + block + "}"
            block = '{"format": "driftless-effect", "version": 1, "emitters": [{' + look + "}]}"
        if "driftless-effect" in block:
            yield from failures("driftless validate --strict /dev/stdin", folder, block)


def failing_commands(page: Path, folder: Path) -> Iterator[str]:
    for line in "".join(blocks_of(page, "sh")).splitlines():
        command = line.removeprefix("build/bin/")
        # The web player is not in every build, and a benchmark takes long.
        if re.match("driftless (?!bench)", command) and "--html" not in command:
            yield from failures(command, folder)


def fill_with_examples(folder: Path) -> None:
    for source in ("docs/examples", "resources/presets"):
        shutil.copytree(ROOT / source, folder, dirs_exist_ok=True)
    shutil.copytree(ROOT / "resources/presets", folder / "resources/presets")
    (folder / "old-effects").mkdir()
    for place in (folder, folder / "old-effects"):
        shutil.copy(ROOT / "tests/data/foreign/embers.plist", place)


def main() -> None:
    os.environ["PATH"] = f"{Path(sys.argv[1]).resolve().parent}{os.pathsep}{os.environ['PATH']}"
    known = editor_labels()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill_with_examples(folder)
        faults = [f"{page.name}: {fault}" for page in PAGES
                  for fault in (*broken_links(page), *unknown_labels(page, known), *invalid_effects(page, folder),
                                *failing_commands(page, folder))]
    faults += failures("driftless validate --strict *.json", ROOT / "docs/examples")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
