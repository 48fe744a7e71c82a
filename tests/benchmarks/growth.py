"""Jobs for the command line that can be made ten times larger, and what each size costs."""
import json
import math
import subprocess
import tempfile
from pathlib import Path

FOREIGN = Path(__file__).resolve().parent.parent / "data" / "foreign"


def fountain(alive, name="fountain", **more):
    return {"name": name, "capacity": alive * 3 // 2, "lifetime": {"min": 1, "max": 2},
            "emission": {"rate": alive / 1.5},
            "motion": {"speed": {"min": 2, "max": 4}, "spread": 30, "drag": 0.5, "acceleration": [0, -9.81]}, **more}


def bouncing(alive):
    return fountain(alive, collision={"response": "bounce"})


def disc(count, radius=0):
    """Bodies on a sunflower's spiral, which covers a disc evenly."""
    def body(index):
        reach, angle = math.sqrt((index + 0.5) / count), index * math.pi * (3 - math.sqrt(5))
        return {"position": [reach * math.cos(angle), reach * math.sin(angle)], "mass": 1 / count, "radius": radius}
    return {"bodies": [body(index) for index in range(count)]}


def effect(**keys):
    return json.dumps({"format": "driftless-effect", "version": 1, **keys})


def play(seconds=3, **keys):
    return effect(**keys), ["simulate", "--time", str(seconds), "--fps", "60", "--threads", "1", "--summary"]


def fireworks(alive):
    return [fountain(alive // 10, children=[{"on": "death", "emitter": "sparks", "count": 10}]),
            {**fountain(alive, "sparks"), "emission": {}}]


def pegs(count):
    return [{"type": "circle", "center": [2 * index / count - 1, -1], "radius": 0.4 / count} for index in range(count)]


def render(emitter):
    return effect(emitters=[emitter]), ["render", "--time", "2", "--size", "512x512", "-o", "out.png"]


def sheet(frames):
    return effect(emitters=[fountain(2000)]), ["export", "--sheet", "out.png", "--frames", str(frames), "--size", "128x128"]


def libgdx(emitters):
    return "\n\n".join([(FOREIGN / "embers.p").read_text()] * emitters), ["import", "-o", "out.json"]


# Each job's usual size, and the file and the command for a size.
JOBS = {
    "particles": (100_000, lambda n: play(emitters=[fountain(n)])),
    "seconds played": (10, lambda n: play(n, emitters=[fountain(20_000)])),
    "emitters": (25, lambda n: play(emitters=[fountain(2000, f"fountain {index}") for index in range(n)])),
    "bouncing particles": (10_000, lambda n: play(emitters=[bouncing(n)], colliders=[{"type": "plane"}])),
    "colliders": (100, lambda n: play(emitters=[bouncing(1000)], colliders=pegs(n))),
    "particles in noise": (10_000, lambda n: play(emitters=[fountain(n)], fields=[{"type": "noise"}])),
    "children": (20_000, lambda n: play(emitters=fireworks(n))),
    "requests a second into a full pool":
        (1_000_000, lambda n: play(60, emitters=[{**fountain(2000), "emission": {"rate": n}}])),
    "bodies that merge": (10_000, lambda n: play(0.05, gravity=disc(n, 0.1 / math.sqrt(n)))),
    "listed bodies read and written": (10_000, lambda n: (effect(gravity=disc(n)), ["format"])),
    "trails drawn": (2000, lambda n: render(fountain(n, look={"trail": {}}))),
    "frames exported": (16, sheet),
    "libGDX emitters imported": (25, libgdx),
}


def cost(program, text, command):
    """The least CPU time of three runs in seconds, and the most memory in MiB."""
    runs = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "input").write_text(text)
            # A child's peak memory starts at its parent's, so GNU time, which is small, starts it.
            report = subprocess.run(["time", "--format=%U %S %M", program, command[0], "input", *command[1:]],
                                    cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=True)
            user, system, kibibytes = map(float, report.stderr.splitlines()[-1].split())
            runs.append((user + system, kibibytes / 1024))
    return min(seconds for seconds, _ in runs), max(memory for _, memory in runs)


def print_table(program: Path) -> None:
    print("| ten times as many | from | CPU time | memory |\n| --- | --- | --- | --- |")
    for title, (size, job) in JOBS.items():
        (time, memory), (later_time, later_memory) = (cost(program, *job(n)) for n in (size, 10 * size))
        print(f"| {title} | {size:,} | {time:.2f} to {later_time:.2f} s, {later_time / max(time, 0.01):.1f} × "
              f"| {memory:.0f} to {later_memory:.0f} MiB, {later_memory / memory:.1f} × |", flush=True)
