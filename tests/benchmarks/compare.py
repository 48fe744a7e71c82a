#!/usr/bin/env python3
"""Runs our benchmarks and the peers' in one go, and prints a table of ratios.

A peer that is not installed is reported as skipped. LÖVE is Debian's love (with xvfb), and Godot is the one that
scripts/godot_engine.sh fetches. REBOUND is a Python package: name an interpreter that has it and NumPy with
--rebound. Name a checkout of release 1.0, in which `./run build` has run, with --release.
"""
import argparse
import functools
import json
import math
import os
import random
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

sys.dont_write_bytecode = True
import growth  # noqa: E402

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PROGRAMS = ROOT / "build-bench" / "bin"
PRESETS = ROOT / "resources" / "presets"
MILLISECONDS = {"ns": 1e-6, "us": 1e-3, "ms": 1, "s": 1e3}
current_round = 0
options: argparse.Namespace

P = ParamSpec("P")
T = TypeVar("T")
Report = dict[str, Any]
# Ours, the other's, and the ratio.
Row = tuple[str, str, str]


class Skipped(Exception):
    pass


def best_so_far(time_of: Callable[[Any], float]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Measures once in each round, and gives the round's result that took the least time."""
    def decorate(measure: Callable[P, T]) -> Callable[P, T]:
        results: dict[object, dict[int, T]] = {}

        @functools.wraps(measure)
        def best(*arguments: P.args, **keywords: P.kwargs) -> T:
            rounds = results.setdefault((arguments, tuple(keywords.items())), {})
            if current_round not in rounds:
                rounds[current_round] = measure(*arguments, **keywords)
            return min(rounds.values(), key=time_of)
        return best
    return decorate


def peer(name: str, *command: str | Path) -> Report:
    """The line of JSON that a peer's script prints."""
    try:
        output = subprocess.run(command, capture_output=True, text=True).stdout
        return dict(json.loads(next(line for line in output.splitlines() if line.startswith("{"))))
    except (OSError, StopIteration):
        raise Skipped(f"skipped: {name} is not installed") from None


@best_so_far(float)
def love(count: int) -> float:
    return float(peer("LÖVE", "xvfb-run", "-a", "love", HERE / "peers" / "love", str(count), "400")["nsPerParticle"])


@best_so_far(float)
def godot(count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:  # it writes logs beside its project
        project = shutil.copytree(HERE / "peers" / "godot", Path(folder, "project"))
        engine = subprocess.run([ROOT / "scripts" / "godot_engine.sh"], stdout=subprocess.PIPE, text=True).stdout.strip()
        return float(peer("Godot", engine, "--headless", "--path", project, "--fixed-fps", "60", "-s", "bench.gd",
                          "--", str(count))["nsPerParticle"])


@best_so_far(lambda result: float(result.get("msPerStep") or result.get("nsPerPair") or result["seconds"]))
def rebound(*arguments: str) -> Report:
    return peer("REBOUND", options.rebound, HERE / "peers" / "rebound_bench.py", *arguments)


@best_so_far(lambda result: float(result.get("nsPerParticle") or result.get("frameMs") or result["ms"]))
def ours(name: str, program: str = "core_benchmarks", runs: int = 1) -> Report:
    """One benchmark, in a process of its own. `ms` is its time for one iteration, in the best run."""
    output = subprocess.run([PROGRAMS / program, f"--benchmark_filter=^{name}(/|$)", "--benchmark_format=json",
                             f"--benchmark_repetitions={runs}"],
                            capture_output=True, text=True, check=True,
                            env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}).stdout
    report = json.loads(output)
    result = min(report["benchmarks"][:runs], key=lambda run: float(run["real_time"]))
    if result.get("error_occurred"):
        sys.exit(f"{name}: {result['error_message']}")
    return {**report["context"], **result, "ms": result["real_time"] * MILLISECONDS[result["time_unit"]]}


def editor(name: str) -> Report:
    return ours(name, "ui_benchmarks")


def fountain(kind: str, alive: int, threads: int = 1) -> float:
    return float(ours(f"fountain/{kind}/alive:{alive}/threads:{threads}")["nsPerParticle"])


def faster(mine: float, theirs: float, unit: str, note: str = "") -> Row:
    return f"{mine:.3g} {unit}{note}", f"{theirs:.4g} {unit}", f"{theirs / mine:.3g} × faster"


def costs(mine: float, base: float, unit: str) -> Row:
    return f"{mine:.3g} {unit}", f"{base:.3g} {unit}", f"{mine / base:.3g} × the time"


def release() -> Path:
    if not options.release:
        raise Skipped("skipped: release 1.0 was not named")
    return Path(options.release)


@best_so_far(lambda result: float(result["usPerFrame"] / result["vertices"]))
def game_cost(effect: Path, library: Path = PROGRAMS.parent / "lib") -> Report:
    return dict(json.loads(subprocess.run([PROGRAMS / "effect_cost", effect], stdout=subprocess.PIPE, check=True,
                                          env={**os.environ, "LD_LIBRARY_PATH": str(library)}).stdout))


def nanos_each(cost: Report, items: str) -> float:
    return float(1000 * cost["usPerFrame"] / cost[items])


@functools.cache
def without_gravity(folder: Path) -> list[Path]:
    return [file for file in sorted(folder.glob("*.json")) if not json.loads(file.read_text()).get("gravity")]


def games_against_release(effects: list[Path]) -> Row:
    """Takes turns, so that a slow stretch of the machine hits both sides."""
    pairs = [(game_cost(effect), game_cost(effect, release() / "build" / "lib")) for effect in effects]
    mine, theirs = (sum(pair[side]["usPerFrame"] for pair in pairs) for side in (0, 1))
    return f"{mine:.0f} µs", f"{theirs:.0f} µs", f"{mine / theirs:.2g} × the time"


def vertex_against_fountain(pick: Callable[[list[float]], float]) -> Row:
    return costs(pick([nanos_each(game_cost(preset), "vertices") for preset in without_gravity(PRESETS)]),
                 nanos_each(game_cost(HERE / "fountain.json"), "vertices"), "ns")


def preset_rows() -> Iterator[str]:
    yield "| preset | particles | vertices | µs a frame | ns a vertex | drawn at 1920×1080, ms |"
    yield "| --- | --- | --- | --- | --- | --- |"
    for preset in sorted(PRESETS.glob("*.json")):
        cells = " | | | "
        if preset in without_gravity(PRESETS):
            cost = game_cost(preset)
            cells = (f"{cost['particles']:.0f} | {cost['vertices']:.0f} | {cost['usPerFrame']:.1f} | "
                     f"{nanos_each(cost, 'vertices'):.0f}")
        yield f"| {preset.stem} | {cells} | {ours(f'drawPreset/{preset.stem}')['frameMs']:.1f} |"


def tree_errors(name: str) -> Row:
    result = ours(name)
    median, tail = 100 * result["forceErrorMedian"], 100 * result["forceErrorP99"]
    return f"{median:.2g}%, {tail:.2g}%", "", ""


def kepler(tick_rate: int) -> Row:
    result = ours(f"gravityKepler/tickRate:{tick_rate}", runs=5)
    return faster(result["ms"], 1000 * rebound("1000", "kepler")["seconds"], "ms", f", error {result['energyError']:.1g}")


def run_for_cpu_time(program: Path, *arguments: str | Path) -> tuple[float, str]:
    """The CPU seconds that a command of `driftless` takes on one thread, and what it prints."""
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime
    before = spent()
    output = subprocess.run([program, *arguments, "--threads", "1"], capture_output=True, text=True, check=True).stdout
    return spent() - before, output


def cloud_against_ias15(count: int = 200, seconds: str = "0.6") -> Row:
    """Both sides play the same file. Our time includes starting the program and reading it."""
    dice = random.Random(1)

    def in_disc() -> list[float]:
        angle, distance = 2 * math.pi * dice.random(), math.sqrt(dice.random())
        return [distance * math.cos(angle), distance * math.sin(angle)]
    bodies: list[Report] = [{"position": in_disc(), "velocity": in_disc(), "mass": 1 / count} for _ in range(count)]
    energy = sum(math.hypot(*a["velocity"]) ** 2 / 2 / count
                 - sum(1 / math.dist(a["position"], b["position"]) for b in bodies[:index]) / count ** 2
                 for index, a in enumerate(bodies))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "cloud.json")
        file.write_text(json.dumps({"format": "driftless-effect", "version": 1,
                                    "gravity": {"clampSpeed": False, "bodies": bodies}}))
        theirs = rebound("0", "effect", "--effect", str(file), "--seconds", seconds)["seconds"]
        mine, output = run_for_cpu_time(PROGRAMS / "driftless", "simulate", file, "--time", seconds, "--summary")
    error = json.loads(output)["gravity"]["residuals"]["energy"] / abs(energy)
    return faster(mine, theirs, "s", f", error {error:.1g}")


def state_against_release(preset: str) -> Row:
    programs = (PROGRAMS / "driftless", release() / "build" / "bin" / "driftless")
    runs = [[run_for_cpu_time(program, "simulate", release() / "resources" / "presets" / f"{preset}.json", "--time", "10",
                              "--summary")[0] for program in programs] for _ in range(3)]
    return costs(min(run[0] for run in runs), min(run[1] for run in runs), "s")


def direct() -> Row:
    result = ours("gravityDirect/2000")
    return faster(1e6 * result["ms"] / result["pairs"], rebound("2000", "direct")["nsPerPair"], "ns a pair")


def drawing(scene: str) -> Row:
    return faster(editor(f"drawOurs/{scene}/threads:2")["ms"], editor(f"drawQt/{scene}")["ms"], "ms")


def material(sprite: str, size: int) -> Row:
    eroded, plain = (editor(f"drawSized/{scene}/threads:1/size:{size}")["cpu_time"]
                     for scene in (f"{sprite}Eroded", sprite))
    return costs(eroded, plain, "ms")


def chart(name: str) -> Row:
    result = editor(f"editorFrameWithChart/{name}")
    return costs(result["closedMs"] * (1 + result["added"]), result["closedMs"], "ms")


def memory() -> Row:
    result = ours("fountainMemory")
    early, late = result["bytesPerSlot"], result["bytesPerSlotAfterAnHour"]
    return f"{early:.0f} B, {late:.0f} B", "", ""


def mesh_against_triangles() -> Row:
    mesh, triangles = (ours(f"drawDataAs{form}/1", runs=5)["ms"] for form in ("Mesh", "Triangles"))
    return costs(mesh, triangles, "ms")


def instances(benchmark: str) -> Row:
    many, one = (ours(f"{benchmark}/{scene}", runs=5)["ms"] for scene in ("1000/100", "1/100000"))
    return costs(many, one, "ms")


def microseconds(mine: str, base: str) -> Row:
    return costs(1000 * ours(mine, runs=5)["ms"], 1000 * ours(base, runs=5)["ms"], "µs")


def tree_ms(count: int) -> float:
    return float(ours(f"gravityTree/{count}")["ms"])


def encounters_ms() -> float:
    return float(ours("gravityTreeEncounters/100000")["ms"])


ROWS: dict[str, Callable[[], Row]] = {
    "games, the fountain, against release 1.0": lambda: games_against_release([HERE / "fountain.json"]),
    "games, the presets of release 1.0 in all, against that release":
        lambda: games_against_release(without_gravity(release() / "resources" / "presets")),
    "games, a vertex of the median preset, against the fountain's": lambda: vertex_against_fountain(statistics.median),
    "games, a vertex of the dearest preset, against the same": lambda: vertex_against_fountain(max),
    "fountain, 10k, against LÖVE": lambda: faster(fountain("plain", 10_000), love(10_000), "ns"),
    "fountain, 100k, against Godot": lambda: faster(fountain("plain", 100_000), godot(100_000), "ns"),
    "fountain, 1M, against Godot": lambda: faster(fountain("plain", 1_000_000), godot(1_000_000), "ns"),
    "fountain, 1M against 100k": lambda: costs(fountain("plain", 1_000_000), fountain("plain", 100_000), "ns"),
    "fountain, 1M, two threads against one":
        lambda: faster(fountain("plain", 1_000_000, 2), fountain("plain", 1_000_000), "ns"),
    "fountain with curl noise, against Godot's plain one": lambda: faster(fountain("noise", 100_000), godot(100_000), "ns"),
    "fountain over a floor, against the same": lambda: faster(fountain("floor", 100_000), godot(100_000), "ns"),
    "fountain bouncing to rest, against the same": lambda: faster(fountain("hardFall", 100_000), godot(100_000), "ns"),
    "seek to one hour, against to one lifetime":
        lambda: costs(ours("seekFountain/seconds:3600")["ms"], ours("seekFountain/seconds:2")["ms"], "ms"),
    "memory a slot, after a minute and an hour": memory,
    "instances, 1,000 of 100 against one of 100k": lambda: instances("instancesToSprites"),
    "instances, the same read as triangles": lambda: instances("instancesToTriangles"),
    "instances, the same in a scene": lambda: instances("sceneToTriangles"),
    "instances, the same as a mesh": lambda: instances("sceneToMesh"),
    "the mesh of 10k turning sprites, against their triangles": mesh_against_triangles,
    "driving, 1,000 far colliders against one": lambda: microseconds("farColliders/1000", "farColliders/1"),
    "driving, saving the campfire against a frame of it": lambda: microseconds("campfireSave", "campfireFrame"),
    "driving, restoring it against the same": lambda: microseconds("campfireRestore", "campfireFrame"),
    "gravity, direct, 2,000, against REBOUND": direct,
    "gravity, tree, 100k, against REBOUND":
        lambda: faster(tree_ms(100_000), rebound("100000", "tree", "--theta", "0.3", "--reps", "3")["msPerStep"], "ms"),
    "gravity, tree force error: median, 99th percentile": lambda: tree_errors("gravityTree/100000"),
    "gravity, the same on a clustered disc": lambda: tree_errors("gravityTreeClustered/100000"),
    "gravity, tree, 100k against 10k": lambda: costs(tree_ms(100_000), tree_ms(10_000), "ms"),
    "gravity, tree, 100k with close encounters, against without":
        lambda: costs(encounters_ms(), tree_ms(100_000), "ms"),
    "gravity, tree with contacts against without, 1 ms ticks":
        lambda: costs(ours("gravityTreeContacts/100000")["ms"], encounters_ms(), "ms"),
    "gravity, the same at 120 Hz, where a tenth merge each tick":
        lambda: costs(ours("gravityTreeContactsLongTicks/100000")["ms"], encounters_ms(), "ms"),
    "gravity, 1,000 Kepler orbits at 1 Hz ticks, against IAS15": lambda: kepler(1),
    "gravity, the same at 120 Hz ticks": lambda: kepler(120),
    "gravity, a cloud of 200 point masses, against IAS15": cloud_against_ias15,
    **{f"gravity, {preset.replace('_', ' ')}, against release 1.0": functools.partial(state_against_release, preset)
       for preset in ("spiral_galaxy", "colliding_galaxies")},
    "drawing, additive, against Qt": lambda: drawing("additive"),
    "drawing, normal, against Qt": lambda: drawing("normal"),
    "drawing, normal with a colored texture, against Qt": lambda: drawing("normalColored"),
    **{f"material on {sprite}, {size} px, against plain": functools.partial(material, sprite, size)
       for sprite in ("smoke", "softDisc") for size in (8, 64)},
    "editor frame, against simulation plus drawing":
        lambda: costs(editor("editorFrame/movingThumbnails:1")["ms"], editor("simulationAndDrawing")["ms"], "ms"),
    **{f"editor frame with the {name} chart, against without": functools.partial(chart, name)
       for name in ("velocity", "speeds", "drift", "residuals", "alive", "slotGrid")},
}


def measured_rows() -> Iterator[str]:
    for title, measure in ROWS.items():
        if re.search(options.only, title):
            try:
                yield f"| {title} | {' | '.join(measure())} |"
            except Skipped as reason:
                yield f"| {title} | | {reason} | |"
    if re.search(options.only, "each preset"):
        yield ""
        yield from preset_rows()


def main() -> None:
    global current_round
    for current_round in range(1, options.rounds):
        print(f"Round {current_round} of {options.rounds}", file=sys.stderr)
        list(measured_rows())
    current_round = options.rounds
    scene = ours("fountain/plain/alive:100000/threads:1")
    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{cpu[1] if cpu else 'Unknown CPU'}, {scene['num_cpus']} cores, {scene['instructionSet']}. "
          f"One thread, but two for drawing and the editor (1280×720, pixel ratio 1). "
          f"Hash of the 100k fountain's state: {scene['label']}.\n")
    print("| work | ours | the other | ratio |\n| --- | --- | --- | --- |")
    for row in measured_rows():
        print(row, flush=True)
    if re.search(options.only, "ten times"):
        print()
        growth.print_table(PROGRAMS / "driftless")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", default="", metavar="PATTERN", help="only the rows whose titles match")
    parser.add_argument("--rounds", type=int, default=1, metavar="N",
                        help="measures everything N times and takes each side's best, for a machine that is slow for stretches")
    parser.add_argument("--rebound", default=sys.executable, metavar="PYTHON", help="an interpreter that has REBOUND")
    parser.add_argument("--release", metavar="FOLDER", help="a built checkout of release 1.0")
    parser.add_argument("--instruction-set", metavar="NAME", help="such as AVX2; by default the widest")
    options = parser.parse_args()
    if options.instruction_set:
        os.environ["DRIFTLESS_INSTRUCTION_SET"] = options.instruction_set
    main()
