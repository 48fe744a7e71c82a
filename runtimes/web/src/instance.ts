import { type Collider, type ColliderSet, sendColliders } from "./colliders.ts";
import type { Effect } from "./effect.ts";
import { checkedCount, DriftlessError, indexOfName } from "./errors.ts";
import { bitsOfKinds, type EffectEvent, type EventKind, readEvent } from "./events.ts";
import { type Drawable, type Mesh, readMesh } from "./mesh.ts";
import type { Functions, Pointer, Status } from "./native.ts";
import { cString, type Runtime } from "./runtime.ts";
import {
  type Bounds,
  channelsOf,
  type Color,
  type Point,
  readBounds,
  type Seed,
  seedOf,
  type Transform,
  writeTransform,
} from "./values.ts";

export type ParameterValue = number | Color | Point | boolean;

export interface Summary {
  time: number;
  particles: number;
  /** Of the gravity system. */
  bodies: number;
  /** Nothing is alive, and nothing will be born without an input. */
  finished: boolean;
}

export interface Particle {
  id: number;
  age: number;
  lifetime: number;
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
}

/** An instance belongs to its creator, or is lent by a scene. @internal */
export interface Ownership {
  pointer(): Pointer;
  destroy(): void;
}

/** One playing of an effect. Each input takes effect at its present time. */
export class Instance implements Drawable {
  readonly effect: Effect;
  readonly unitsPerMeter: number;
  readonly yDown: boolean;
  readonly #runtime: Runtime;
  readonly #call: Functions;
  readonly #ownership: Ownership;
  #seed: bigint;

  /** @internal */
  constructor(effect: Effect, seed: bigint, unitsPerMeter: number, yDown: boolean, ownership: Ownership) {
    this.effect = effect;
    this.unitsPerMeter = unitsPerMeter;
    this.yDown = yDown;
    this.#runtime = effect.runtime;
    this.#call = effect.runtime.call;
    this.#ownership = ownership;
    this.#seed = seed;
  }

  /** Plays a frame of any length. How time is cut into frames changes nothing. */
  advance(seconds: number): void {
    this.#check(this.#call.driftless_instance_advance(this.#self, seconds));
  }

  /** Gives the state that playing from the start to `time` would, as if the present inputs had always held. */
  seek(time: number): void {
    this.#check(this.#call.driftless_instance_seek_keeping_inputs(this.#self, time));
  }

  /** Makes it as good as newly created, without its inputs. */
  restart(seed: Seed = this.#seed): void {
    this.#check(this.#call.driftless_instance_restart(this.#self, seedOf(seed)));
    this.#seed = seedOf(seed);
  }

  /** The live state with its inputs. It is valid on every machine, for the same release, file and options. */
  save(): Uint8Array {
    const runtime = this.#runtime;
    const size = runtime.i32(
      this.#check(this.#call.driftless_instance_save(this.#self, 0, 0, runtime.output)),
    );
    return runtime.borrow(size, (block) => {
      this.#check(this.#call.driftless_instance_save(this.#self, block, size, runtime.output));
      return runtime.bytes(block, size).slice();
    });
  }

  restore(bytes: Uint8Array): void {
    this.#runtime.borrow(bytes, (block) =>
      this.#check(this.#call.driftless_instance_restore(this.#self, block, bytes.length)),
    );
  }

  /** Glides there over the next `seconds`, emitting on the way: pass the coming frame's length. 0 jumps. */
  setTransform(transform: Transform, seconds = 0): void {
    const given = writeTransform(this.#runtime, transform, this.unitsPerMeter);
    this.#check(this.#call.driftless_instance_set_transform(this.#self, given, seconds));
  }

  /** The same, keeping the rotation, scale and flips. */
  move(x: number, y: number, seconds = 0): void {
    const units = this.unitsPerMeter;
    this.#check(this.#call.driftless_instance_move(this.#self, x / units, y / units, seconds));
  }

  /** Sets a parameter. A number is held within its range, and a point lies in the world. */
  set(name: string, value: ParameterValue): void {
    const { parameters } = this.effect;
    const index = indexOfName(
      parameters.map((parameter) => parameter.name),
      name,
      "parameter",
    );
    const type = parameters[index]?.type ?? "number";
    const call = this.#call;
    const units = this.unitsPerMeter;
    if (type === "number" && typeof value === "number") {
      this.#check(call.driftless_instance_set_number(this.#self, index, value));
    } else if (type === "switch" && typeof value === "boolean") {
      this.#check(call.driftless_instance_set_switch(this.#self, index, Number(value)));
    } else if (type === "point" && value instanceof Object && "x" in value) {
      this.#check(call.driftless_instance_set_point(this.#self, index, value.x / units, value.y / units));
    } else if (
      type === "color" &&
      (typeof value === "string" || (value instanceof Object && "length" in value))
    ) {
      this.#check(call.driftless_instance_set_color(this.#self, index, ...channelsOf(value)));
    } else {
      throw new DriftlessError(
        "argument",
        `The parameter "${name}" takes a ${type}, not ${JSON.stringify(value)}.`,
      );
    }
  }

  /** Recolors the effect, and gives every parameter the variant's value or its default. Null is the plain one. */
  setVariant(name: string | null): void {
    if (name === null) {
      this.#check(this.#call.driftless_instance_set_variant(this.#self, 0));
      return;
    }
    indexOfName(this.effect.variants, name, "variant");
    this.#runtime.borrow(cString(name), (text) =>
      this.#check(this.#call.driftless_instance_set_variant(this.#self, text)),
    );
  }

  /** While off, nothing new is emitted. Live particles go on. */
  setEmitting(emitting: boolean): void {
    this.#check(this.#call.driftless_instance_set_emitting(this.#self, Number(emitting)));
  }

  setEmitterOn(emitter: string, on: boolean): void {
    this.#check(this.#call.driftless_instance_set_emitter_on(this.#self, this.#emitter(emitter), Number(on)));
  }

  /** Asks an emitter for particles now. */
  burst(emitter: string, count: number): void {
    this.#check(
      this.#call.driftless_instance_burst(this.#self, this.#emitter(emitter), checkedCount(count, "count")),
    );
  }

  /** The pools do not grow with it: see the option `headroom`. */
  setRateMultiplier(multiplier: number): void {
    this.#check(this.#call.driftless_instance_set_rate_multiplier(this.#self, multiplier));
  }

  /** From 0.001 to 1: the share of its particles that the effect makes. */
  setQuality(quality: number): void {
    this.#check(this.#call.driftless_instance_set_quality(this.#self, quality));
  }

  /** Multiplies every color. */
  setTint(color: Color): void {
    this.#check(this.#call.driftless_instance_set_tint(this.#self, ...channelsOf(color)));
  }

  /** Acts through drag. Needs the option `acceptsWind`. */
  setWind(x: number, y: number): void {
    this.#check(
      this.#call.driftless_instance_set_wind(this.#self, x / this.unitsPerMeter, y / this.unitsPerMeter),
    );
  }

  /**
   * Replaces those that you set before. Each glides over the next `seconds` from where the one at its place in
   * the list was, and pushes particles. Needs the option `colliderCapacity`.
   */
  setColliders(colliders: readonly Collider[], seconds = 0): void {
    sendColliders(this.#runtime, colliders, this.unitsPerMeter, (list) =>
      this.#call.driftless_instance_move_colliders(this.#self, list, colliders.length, seconds),
    );
  }

  /** In addition to its own. It needs no option. */
  shareColliders(set: ColliderSet | null): void {
    this.#check(this.#call.driftless_instance_share_colliders(this.#self, set?.pointer ?? 0));
  }

  /** Only such events take room from then on. */
  filterEvents(kinds: readonly EventKind[], emitter?: string): void {
    const allEmitters = -2;
    const index = emitter === undefined ? allEmitters : this.#emitter(emitter);
    this.#check(this.#call.driftless_instance_filter_events(this.#self, index, bitsOfKinds(kinds)));
  }

  /** What happened in the last advance, in order of time. Needs the option `eventCapacity`. */
  events(): EffectEvent[] {
    const runtime = this.#runtime;
    const list = this.#eventList();
    const first = runtime.i32(list);
    const length = runtime.i32(list + 4);
    const impacts = runtime.i32(
      this.#check(this.#call.driftless_instance_impacts(this.#self, runtime.output)),
    );
    return Array.from({ length }, (_, index) =>
      readEvent(runtime, first + 80 * index, impacts + 16 * index, this.effect.emitters, this.unitsPerMeter),
    );
  }

  /** How many more did not fit. */
  droppedEvents(): number {
    return Number(this.#runtime.i64(this.#eventList() + 8));
  }

  summary(): Summary {
    const runtime = this.#runtime;
    const at = this.#check(this.#call.driftless_instance_summary(this.#self, runtime.output));
    return {
      time: runtime.f64(at),
      particles: Number(runtime.i64(at + 8)),
      bodies: Number(runtime.i64(at + 16)),
      finished: runtime.flag(at + 40),
    };
  }

  /** An emitter's live particles, by id, as `driftless simulate` prints them. */
  particles(emitter: string): Particle[] {
    const runtime = this.#runtime;
    const size = 56;
    const fill = (list: Pointer, room: number): Pointer =>
      this.#check(
        this.#call.driftless_instance_particles(
          this.#self,
          this.#emitter(emitter),
          list,
          room,
          runtime.output,
        ),
      );
    const length = runtime.i32(fill(0, 0));
    return runtime.borrow(size * length, (list) => {
      fill(list, length);
      return Array.from({ length }, (_, index) => {
        const at = list + size * index;
        const inUnits = (offset: number): number => runtime.f64(at + offset) * this.unitsPerMeter;
        return {
          id: Number(runtime.i64(at)),
          age: runtime.f64(at + 8),
          lifetime: runtime.f64(at + 16),
          x: inUnits(24),
          y: inUnits(32),
          velocityX: inUnits(40),
          velocityY: inUnits(48),
        };
      });
    });
  }

  /** Holds all that shows now; null if nothing does. */
  bounds(): Bounds | null {
    const at = this.#check(this.#call.driftless_instance_bounds(this.#self, this.#runtime.output));
    return this.#runtime.flag(at + 32) ? null : readBounds(this.#runtime, at, this.unitsPerMeter);
  }

  /** Of the exact state, as 16 hex digits. It is the same on every machine, and in the C library. */
  hash(): string {
    const at = this.#check(this.#call.driftless_instance_hash(this.#self, this.#runtime.output));
    return BigInt.asUintN(64, this.#runtime.i64(at)).toString(16).padStart(16, "0");
  }

  mesh(pixelSize = 0): Mesh {
    const self = this.#self;
    const { atlas } = this.effect;
    const side = pixelSize / this.unitsPerMeter;
    return readMesh(
      atlas,
      this.#check(this.#call.driftless_instance_mesh(self, atlas.handle.pointer, side, this.#runtime.output)),
    );
  }

  /** Frees its memory now, where the garbage collector would do so some day. */
  destroy(): void {
    this.#ownership.destroy();
  }

  get #self(): Pointer {
    return this.#ownership.pointer();
  }

  #check(status: Status): Pointer {
    return this.#runtime.check(status);
  }

  #emitter(name: string): number {
    return indexOfName(this.effect.emitters, name, "emitter");
  }

  #eventList(): Pointer {
    return this.#check(this.#call.driftless_instance_events(this.#self, this.#runtime.output));
  }
}
