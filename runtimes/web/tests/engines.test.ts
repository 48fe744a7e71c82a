import assert from "node:assert/strict";
import { describe, test } from "node:test";
import type { Difference, Shot } from "./browser/drawing.ts";
import type { RigName } from "./browser/rigs.ts";
import { visitWith } from "./chromium.ts";
import { cli, driftless, nativeState, presets, read, write } from "./support.ts";

/** In 255, over the pixels that either picture has drawn on. docs/web.md states them. */
const tolerance = { mean: 6, far: 0.03 };

/** The engines share the renderer, so they draw only these: with materials, ribbons, bodies and pixel art. */
const somePresets = ["campfire", "explosion", "sword_slash", "sparks", "binary", "pixel_hit"].map(
  (name) => `${name}.json`,
);

const shots = new Map<string, Shot & { hash: string }>();

function shotOf(file: string): Shot & { hash: string } {
  const known = shots.get(file);
  if (known) return known;
  const effect = driftless.parseEffect(read(file));
  const { minX, minY, maxX, maxY } = effect.showcase();
  const half = Math.max(maxX - minX, maxY - minY) / 2;
  const [x, y] = [(minX + maxX) / 2, (minY + maxY) / 2];
  const view = { minX: x - half, minY: y - half, maxX: x + half, maxY: y + half };
  const { frames, stateHash } = nativeState(file, effect.loops ? 30 : 9);
  const reference = file.replace(".json", "-native.png");
  const picture = ["--size", "192x192", "--background", "#30405a", `--view=${Object.values(view).join()}`];
  cli("render", file, "--time", String(frames / 60), ...picture, "--threads", "1", "-o", reference);
  effect.destroy();
  const shot = { file, view, frames, reference, hash: stateHash };
  shots.set(file, shot);
  return shot;
}

function isClose({ mean, far }: Difference): boolean {
  return mean <= tolerance.mean && far <= tolerance.far;
}

for (const name of ["webgl", "element", "pixi", "phaser"] satisfies RigName[]) {
  describe(name, () => {
    test("draws presets as `driftless render` does, with the native hash", (context) =>
      visitWith("drawing.ts", async ({ page, problems }) => {
        await page.evaluate((rig) => window.drawing.start(rig), name);
        const results = [];
        for (const file of ["blends.json", "materials.json", ...(name === "webgl" ? presets : somePresets)]) {
          const shot = shotOf(file);
          const result = await page.evaluate((given) => window.drawing.shoot(given), shot);
          assert.equal(result.hash, shot.hash, file);
          results.push({ file, ...result });
        }
        const worst = results.reduce((one, other) => (other.mean > one.mean ? other : one));
        const farthest = results.reduce((one, other) => (other.far > one.far ? other : one));
        context.diagnostic(
          `mean ${worst.mean.toFixed(2)} in ${worst.file}, far ${farthest.far.toFixed(4)} in ${farthest.file}`,
        );
        assert.deepEqual(problems, []);
        assert.deepEqual(
          results.filter((result) => !isClose(result)),
          [],
        );
        assert.ok(results.filter(({ covered }) => covered > 200).length > 0.8 * results.length);

        const late = { ...shotOf("campfire.json"), frames: 33 };
        assert.ok(!isClose(await page.evaluate((given) => window.drawing.shoot(given), late)));
      }));

    test("survives grown memory and a lost context", () =>
      visitWith("drawing.ts", async ({ page, problems }) => {
        await page.evaluate((rig) => window.drawing.start(rig), name);
        const { grew, differences } = await page.evaluate(
          (shot) => window.drawing.survive(shot),
          shotOf("blends.json"),
        );
        assert.ok(grew);
        assert.ok(
          differences.every((difference) => isClose(difference) && difference.covered > 1000),
          JSON.stringify(differences),
        );
        assert.deepEqual(problems, []);
      }));

    test("frees what it takes", () =>
      visitWith("drawing.ts", async ({ page, problems }) => {
        await page.evaluate((rig) => window.drawing.start(rig), name);
        const { showing, after, memory } = await page.evaluate(
          (shot) => window.drawing.leftovers(shot),
          shotOf("blends.json"),
        );
        assert.deepEqual(new Set(after), new Set([showing - 1]));
        assert.equal(memory.at(-1), memory[1]);
        assert.deepEqual(problems, []);
      }));
  });
}

for (const engine of ["pixi", "phaser"] as const) {
  test(`an object in ${engine} moves, pauses, is styled, collides and ends`, () =>
    visitWith("objects.ts", async ({ page, problems }) => {
      const seen = await page.evaluate((name) => window.objects.play(name), engine);
      const { trail, emitter, fired, between, squares } = seen.colors;
      const told = JSON.stringify(seen);
      assert.deepEqual(problems, []);
      assert.deepEqual(seen.afterJump, [40, 100]);
      assert.deepEqual([seen.time, seen.particles], [0.3, 12]);
      assert.ok(
        [trail, emitter, fired].every(([red = 0]) => red > 150),
        told,
      );
      assert.ok((seen.tinted[0] ?? 255) < 0x30, told);
      assert.ok((seen.masked.inside[0] ?? 0) > 150, told);
      assert.deepEqual(seen.masked.outside, between);
      assert.deepEqual(between, [0x30, 0x40, 0x5a]);
      assert.deepEqual(squares, [
        [0, 255, 0],
        [0, 255, 0],
      ]);
      assert.ok((seen.faded[0] ?? 0) > 0x30 && (seen.faded[0] ?? 0) < 120, told);
      assert.ok(
        seen.filtered.every((channel, index) => Math.abs(channel - (trail[index] ?? 0)) <= 3),
        told,
      );
      assert.deepEqual([seen.glided, seen.hit, seen.finishes, seen.destroyed], [true, [40, 150], 1, true]);
    }));
}

test("a bad or missing file does not take a Phaser game down", () =>
  visitWith("objects.ts", async ({ page, problems }) => {
    write("bad.json", read("drops.json").replace('"rate": 20', '"rate": -20'));
    const files = ["bad.json", "gone.json"];
    assert.deepEqual(await page.evaluate((names) => window.objects.loadInPhaser(names), files), {
      failed: files,
      square: [0, 255, 0],
    });
    assert.match(problems.join("\n"), /bad\.json:\n.*emitters\[0\]\.emission\.rate/);
    assert.match(problems.join("\n"), /gone\.json: the server answered 404/);
    assert.doesNotMatch(problems.join("\n"), /uncaught/);
  }));
