import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Collider, Effect, Instance, InstanceOptions } from "driftless";
import { web } from "../tools/paths.ts";
import {
  api,
  cli,
  driftless,
  effectText,
  installed,
  nativeState,
  presets,
  project,
  read,
  run,
  write,
} from "./support.ts";

const drops = (): Effect => driftless.parseEffect(read("drops.json"));

function played(seconds: number, options: InstanceOptions, prepare: (instance: Instance) => void): Instance {
  const instance = drops().createInstance(options);
  prepare(instance);
  instance.advance(seconds);
  return instance;
}

function assertNear(actual: number | undefined, expected: number): void {
  assert.ok(Math.abs((actual ?? NaN) - expected) < 1e-6, `${String(actual)} is not ${expected}`);
}

describe("the package in node", () => {
  test("is at most 400 KB gzipped, with all of its modules", (context) => {
    const dist = join(installed, "dist");
    const files = readdirSync(dist).filter((name) => /\.(js|wasm)$/.test(name));
    const sizeOf = (names: string[]): number =>
      gzipSync(Buffer.concat(names.map((name) => readFileSync(join(dist, name))))).length;
    const size = sizeOf(files.filter((name) => name.endsWith(".js"))) + sizeOf(["driftless.wasm"]);
    context.diagnostic(`${size} bytes in ${files.length} files`);
    assert.ok(size <= 400_000, `${size} bytes`);
  });

  test("has the program's version, and types that a strict project accepts", () => {
    assert.match(cli("--version"), new RegExp(driftless.version));
    write(
      "typed.ts",
      'import { load } from "driftless"; import "driftless/element";\nconst hash: string = (await load()).parseEffect("").createInstance().hash();',
    );
    run(
      join(web, "node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "typed.ts",
    );
  });

  test("gives the native hash of every preset, at any frame rate", () => {
    for (const file of presets) {
      const effect = driftless.parseEffect(read(file));
      const { frames, stateHash } = nativeState(file, 20);
      for (const steps of [1, 48]) {
        const instance = effect.createInstance();
        for (let step = 0; step < steps; step++) instance.advance(frames / 60 / steps);
        assert.equal(instance.hash(), stateHash, `${file} in ${steps} steps`);
        instance.destroy();
      }
      effect.destroy();
    }
  });

  test("describes an effect", () => {
    const effect = drops();
    assert.deepEqual(
      [
        effect.name,
        effect.loops,
        effect.duration,
        effect.seed,
        effect.emitters,
        effect.variants,
        effect.warnings,
      ],
      ["Drops", false, 1, 1n, ["drops"], ["strong"], []],
    );
    assert.deepEqual(effect.parameters, [
      { name: "power", type: "number", default: 1, min: 0, max: 4 },
      { name: "ink", type: "color", default: [1, 0.2, 0, 1] },
      { name: "goal", type: "point", default: { x: 1, y: 2 } },
      { name: "lit", type: "switch", default: true },
    ]);
    assert.equal(effect.parametersOf("strong")[0]?.default, 3);
  });

  test("takes inputs as the command line does", () => {
    const native = (...flags: string[]): number[][] => {
      const state = JSON.parse(cli("simulate", "drops.json", "--time", "0.5", ...flags)) as {
        emitters: [{ particles: { position: number[] }[] }];
      };
      return state.emitters[0].particles.map(({ position }) => position);
    };
    const ours = (prepare: (instance: Instance) => void): number[][] =>
      played(0.5, {}, prepare)
        .particles("drops")
        .map(({ x, y }) => [x, y]);
    assert.deepEqual(
      ours((instance) => {
        instance.set("power", 2);
      }),
      native("--set", "power=2"),
    );
    assert.deepEqual(
      ours((instance) => {
        instance.setVariant("strong");
      }),
      native("--set", "power=3"),
    );
    assert.deepEqual(
      ours((instance) => {
        instance.setTransform({ x: 1, y: 2, degrees: 30, scale: 2 });
      }),
      native("--place", "1,2,30,2"),
    );
  });

  test("meets each kind of collider, in pixels with y down", () => {
    const corners = [
      { x: -50, y: 100 },
      { x: 50, y: 100 },
      { x: 0, y: 200 },
    ] as const;
    const floors: Collider[] = [
      { type: "plane", x: 0, y: 100, normal: { x: 0, y: -1 } },
      { type: "segment", from: corners[0], to: corners[1] },
      { type: "circle", x: 10, y: 130, radius: 30 },
      { type: "box", x: -50, y: 100, width: 100, height: 20 },
      { type: "polygon", points: corners },
      { type: "polyline", points: corners },
    ];
    for (const floor of floors) {
      const options = { unitsPerMeter: 100, yDown: true, colliderCapacity: 2, eventCapacity: 1 };
      const instance = played(0.7, options, (fresh) => {
        fresh.move(10, 0);
        fresh.setColliders([{ type: "circle", x: 900, y: 0, radius: 1 }, floor]);
      });
      const [hit] = instance.events();
      assert.deepEqual(
        [hit?.kind, hit?.emitter, hit?.collider],
        ["hit", "drops", { owner: "instance", index: 1 }],
        floor.type,
      );
      assertNear(hit?.x, 10);
      assertNear(hit?.y, 100);
      assertNear(hit?.normalY, -1);
      assertNear(hit?.impactSpeed, 200);
      assert.ok(instance.droppedEvents() > 0);
    }
  });

  test("saves, restores, seeks and restarts", () => {
    const instance = played(0.3, { seed: 2n ** 62n }, (fresh) => {
      fresh.set("power", 2);
    });
    const saved = instance.save();
    instance.advance(0.3);
    const hash = instance.hash();
    instance.restart();
    instance.advance(0.6);
    assert.notEqual(instance.hash(), hash);
    instance.restore(saved);
    instance.advance(0.3);
    assert.equal(instance.hash(), hash);
    instance.seek(0.6);
    assert.equal(instance.hash(), hash);
    assert.throws(
      () => {
        instance.restore(saved.subarray(1));
      },
      { code: "state" },
    );
  });

  test("a scene plays what is fired until it ends, in one batch", () => {
    const scene = driftless.createScene({ eventCapacity: 100 });
    const level = driftless.createColliderSet();
    level.setColliders([{ type: "plane", x: 0, y: -1, normal: { x: 0, y: 1 } }]);
    scene.shareColliders(level);
    const effect = drops();
    const low = scene.fire(effect);
    const high = scene.fire(effect, { y: 50 });
    effect.destroy();
    scene.advance(0.7);
    assert.deepEqual(new Set(scene.events().map(({ firing }) => firing)), new Set([low]));
    assert.equal(scene.mesh().batches.length, 1);
    const both = scene.mesh().indices.length;
    scene.setView({ minX: -5, minY: -5, maxX: 5, maxY: 5 });
    assert.equal(scene.mesh().indices.length, both / 2);
    high.stop();
    assert.deepEqual([scene.playing, high.instance, low.instance?.summary().finished], [1, null, false]);
    scene.advance(5);
    assert.deepEqual([scene.playing, low.instance, scene.bounds()], [0, null, null]);
  });

  test("says what is wrong, and plays on", async () => {
    const refuses = (work: () => unknown, code: string, message: RegExp): void => {
      assert.throws(work, { name: "DriftlessError", code, message });
    };
    refuses(() => driftless.parseEffect("{"), "effect", /error/);
    refuses(() => driftless.parseEffect(""), "effect", /error/);
    refuses(() => driftless.parseEffect("[".repeat(1e5)), "effect", /error/);
    refuses(() => driftless.parseEffect({} as string), "argument", /not parsed JSON/);
    refuses(
      () => driftless.parseEffect(effectText({ emitters: [{ name: "a", motion: { drag: -1 } }] })),
      "effect",
      /8.*emitters\[0\]\.motion\.drag/,
    );
    await assert.rejects(api.loadEffect(join(project, "gone.json")), { code: "load", message: /gone\.json/ });

    const effect = drops();
    const instance = effect.createInstance();
    refuses(() => effect.createInstance({ seed: 0.5 }), "argument", /seed/);
    refuses(() => effect.createInstance({ eventCapacity: -1 }), "argument", /eventCapacity/);
    refuses(
      () => {
        instance.advance(NaN);
      },
      "argument",
      /seconds/,
    );
    refuses(
      () => {
        instance.set("powder", 1);
      },
      "argument",
      /"powder".*power, ink/,
    );
    refuses(
      () => {
        instance.set("power", "#ffffff");
      },
      "argument",
      /takes a number/,
    );
    refuses(
      () => {
        instance.set("ink", "red");
      },
      "argument",
      /#rrggbb/,
    );
    refuses(() => instance.events(), "not-enabled", /eventCapacity/);
    instance.advance(0.5);
    assert.equal(instance.hash(), nativeState("drops.json", 30).stateHash);
    instance.destroy();
    effect.destroy();
    refuses(() => instance.hash(), "destroyed", /instance/);
    refuses(() => effect.createInstance(), "destroyed", /effect/);
  });

  test("uses freed memory again", () => {
    const cycle = (): void => {
      const effect = driftless.parseEffect(
        effectText({ emitters: [{ name: "a", capacity: 20_000, emission: { rate: 9 } }] }),
      );
      const instance = effect.createInstance();
      const scene = driftless.createScene();
      scene.fire(effect);
      effect.destroy();
      for (const source of [instance, scene]) {
        source.advance(0.5);
        assert.ok(source.mesh().indices.length > 0);
        source.destroy();
      }
    };
    cycle();
    const before = driftless.memorySize;
    // An instance with its mesh takes over 4 MB, so a leak would use up all the room that is free.
    for (let count = 0; count < 2 + before / 2 ** 22; count++) cycle();
    assert.equal(driftless.memorySize, before);
  });

  test("refuses an effect that needs more memory than there is", () => {
    const huge = driftless.parseEffect(effectText({ emitters: [{ name: "a", capacity: 1e6 }] }));
    assert.throws(() => huge.createInstance({ headroom: 1000 }), { name: "DriftlessError" });
    assert.ok(played(0.5, {}, () => undefined).summary().particles > 0);
  });
});
