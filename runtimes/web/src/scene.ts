import type { ColliderSet } from "./colliders.ts";
import type { Effect } from "./effect.ts";
import { checkedCount, DriftlessError } from "./errors.ts";
import { bitsOfKinds, type EffectEvent, type EventKind, readEvent } from "./events.ts";
import { Instance } from "./instance.ts";
import { Atlas, type Drawable, type Mesh, readMesh } from "./mesh.ts";
import type { Pointer } from "./native.ts";
import { Handle, type Runtime } from "./runtime.ts";
import {
  type Bounds,
  type Options,
  type Seed,
  seedOf,
  type Transform,
  unitsOf,
  writeBounds,
  writeOptions,
  writeTransform,
} from "./values.ts";

export interface FireOptions extends Transform {
  /** By default the file's plus the number of earlier firings, so that no two look alike. */
  seed?: Seed;
}

/** One firing of an effect. */
export interface Firing {
  readonly effect: Effect;
  /** For inputs and readouts; null once it has ended. To let a looping effect run out, turn its emitting off. */
  readonly instance: Instance | null;
  /** Ends it at once, if it still plays. */
  stop(): void;
}

export interface SceneEvent extends EffectEvent {
  firing: Firing;
}

/** Plays what you fire until it has finished, uses its instances again, and draws them all at once. */
export class Scene implements Drawable {
  readonly unitsPerMeter: number;
  readonly yDown: boolean;
  readonly #runtime: Runtime;
  readonly #handle: Handle;
  readonly #atlas: Atlas;
  readonly #imagesInAtlas = new WeakMap<Effect, Effect["images"]>();
  readonly #firings = new Map<bigint, Firing>();
  #fired = 0n;

  /** @internal */
  constructor(runtime: Runtime, options: Options) {
    const { call, output } = runtime;
    this.unitsPerMeter = unitsOf(options);
    this.yDown = options.yDown ?? false;
    this.#runtime = runtime;
    runtime.check(call.driftless_scene_create(writeOptions(runtime, options), output));
    this.#handle = new Handle("scene", runtime.i32(output), call.driftless_scene_destroy);
    this.#atlas = new Atlas(runtime);
  }

  /** How many firings play. */
  get playing(): number {
    const runtime = this.#runtime;
    return runtime.i32(
      runtime.check(runtime.call.driftless_scene_info(this.#handle.pointer, runtime.output)),
    );
  }

  /** Packs the effect's pictures and makes `count` instances now, so that firing it causes no hitch. */
  reserve(effect: Effect, count: number): void {
    const runtime = this.#runtime;
    runtime.check(
      runtime.call.driftless_scene_reserve(
        this.#handle.pointer,
        this.#meet(effect),
        checkedCount(count, "count"),
      ),
    );
  }

  fire(effect: Effect, options: FireOptions = {}): Firing {
    const runtime = this.#runtime;
    const { call, output } = runtime;
    const seed = seedOf(options.seed ?? effect.seed + this.#fired);
    const fired = this.#meet(effect);
    const place = writeTransform(runtime, options, this.unitsPerMeter);
    const id = runtime.i64(
      runtime.check(call.driftless_scene_fire(this.#handle.pointer, fired, seed, place, output)),
    );
    this.#fired++;

    const find = (): Pointer =>
      runtime.i32(runtime.check(call.driftless_scene_instance(this.#handle.pointer, id, output)));
    const stop = (): void => {
      runtime.check(call.driftless_scene_stop(this.#handle.pointer, id));
    };
    const instance = new Instance(effect, seed, this.unitsPerMeter, this.yDown, {
      pointer() {
        const pointer = find();
        if (pointer === 0) throw new DriftlessError("destroyed", "This firing has ended.");
        return pointer;
      },
      destroy: stop,
    });
    const firing: Firing = {
      effect,
      get instance() {
        return find() === 0 ? null : instance;
      },
      stop,
    };
    this.#firings.set(id, firing);
    return firing;
  }

  advance(seconds: number): void {
    // The last advance may have had events of those that ended in it.
    if (this.#firings.size > this.playing) {
      for (const [id, firing] of this.#firings) if (!firing.instance) this.#firings.delete(id);
    }
    this.#runtime.check(this.#runtime.call.driftless_scene_advance(this.#handle.pointer, seconds));
  }

  /** What happened in the last advance. Needs the option `eventCapacity`. */
  events(): SceneEvent[] {
    const runtime = this.#runtime;
    const list = runtime.check(runtime.call.driftless_scene_events(this.#handle.pointer, runtime.output));
    const events: SceneEvent[] = [];
    for (let left = runtime.i32(list + 4), at = runtime.i32(list); left > 0; left--, at += 104) {
      const firing = this.#firings.get(runtime.i64(at));
      if (!firing) continue;
      events.push({
        ...readEvent(runtime, at + 8, at + 88, firing.effect.emitters, this.unitsPerMeter),
        firing,
      });
    }
    return events;
  }

  /** Only such events take room from then on. */
  filterEvents(kinds: readonly EventKind[]): void {
    this.#runtime.check(
      this.#runtime.call.driftless_scene_filter_events(this.#handle.pointer, bitsOfKinds(kinds)),
    );
  }

  shareColliders(set: ColliderSet | null): void {
    const runtime = this.#runtime;
    runtime.check(runtime.call.driftless_scene_share_colliders(this.#handle.pointer, set?.pointer ?? 0));
  }

  /** From 0.001 to 1: the share of their particles that the effects make. */
  setQuality(quality: number): void {
    this.#runtime.check(this.#runtime.call.driftless_scene_set_quality(this.#handle.pointer, quality));
  }

  /** What shows nothing within this part of the world plays on, but is not drawn. Null draws all. */
  setView(view: Bounds | null): void {
    const runtime = this.#runtime;
    const given = view ? writeBounds(runtime, view, this.unitsPerMeter) : 0;
    runtime.check(runtime.call.driftless_scene_set_view(this.#handle.pointer, given));
  }

  mesh(pixelSize = 0): Mesh {
    const runtime = this.#runtime;
    const atlas = this.#atlas;
    const side = pixelSize / this.unitsPerMeter;
    return readMesh(
      atlas,
      runtime.check(
        runtime.call.driftless_scene_mesh(this.#handle.pointer, atlas.handle.pointer, side, runtime.output),
      ),
    );
  }

  /** Holds all that shows now; null if nothing does. */
  bounds(): Bounds | null {
    const all = [...this.#firings.values()].flatMap((firing) => firing.instance?.bounds() ?? []);
    return all.reduce<Bounds | null>(
      (sum, { minX, minY, maxX, maxY }) => ({
        minX: Math.min(minX, sum?.minX ?? minX),
        minY: Math.min(minY, sum?.minY ?? minY),
        maxX: Math.max(maxX, sum?.maxX ?? maxX),
        maxY: Math.max(maxY, sum?.maxY ?? maxY),
      }),
      null,
    );
  }

  destroy(): void {
    this.#firings.clear();
    this.#atlas.destroy();
    this.#handle.destroy();
  }

  #meet(effect: Effect): Pointer {
    if (this.#imagesInAtlas.get(effect) !== effect.images) {
      this.#atlas.add(effect.pointer, effect.images);
      this.#imagesInAtlas.set(effect, effect.images);
    }
    return effect.pointer;
  }
}
