import { DriftlessError, indexOfName } from "./errors.ts";
import { Instance } from "./instance.ts";
import { Atlas, type Pixels } from "./mesh.ts";
import type { Pointer } from "./native.ts";
import { Handle, type Runtime } from "./runtime.ts";
import {
  type Bounds,
  type Options,
  type Point,
  readBounds,
  type Seed,
  seedOf,
  unitsOf,
  writeOptions,
} from "./values.ts";

/** A value that the effect's author has left for you to set. A point's default is in meters, with y up. */
export type Parameter = { name: string } & (
  | { type: "number"; default: number; min: number; max: number }
  | { type: "color"; default: number[] }
  | { type: "point"; default: Point }
  | { type: "switch"; default: boolean }
);

export interface InstanceOptions extends Options {
  /** By default the file's. */
  seed?: Seed;
}

function readParameter(runtime: Runtime, at: Pointer): Parameter {
  const name = runtime.text(runtime.i32(at));
  const part = (index: number): number => runtime.f64(at + 8 + 8 * index);
  switch (runtime.i32(at + 4)) {
    case 0:
      return { name, type: "number", default: part(0), min: part(4), max: part(5) };
    case 1:
      return { name, type: "color", default: [0, 1, 2, 3].map(part) };
    case 2:
      return { name, type: "point", default: { x: part(0), y: part(1) } };
    default:
      return { name, type: "switch", default: part(0) !== 0 };
  }
}

function parse(runtime: Runtime, bytes: Uint8Array): Pointer {
  const errorSize = 1 << 14;
  const { call, output } = runtime;
  return runtime.borrow(bytes, (file) =>
    runtime.borrow(errorSize, (error) => {
      const status = call.driftless_effect_load_memory(file, bytes.length, 0, output, error, errorSize);
      if (status === 3) throw new DriftlessError("effect", runtime.text(error));
      return runtime.i32(runtime.check(status));
    }),
  );
}

/** A loaded file, which any number of instances play. */
export class Effect {
  readonly name: string;
  readonly description: string;
  /** What the file has that is odd but not wrong. */
  readonly warnings: readonly string[];
  readonly seed: bigint;
  /** Of a cycle, in seconds. */
  readonly duration: number;
  readonly loops: boolean;
  /** The scale that its author worked at. */
  readonly pixelsPerMeter: number;
  readonly emitters: readonly string[];
  readonly parameters: readonly Parameter[];
  readonly variants: readonly string[];
  /** The image files that it draws with, from its own folder. */
  readonly imagePaths: readonly string[];

  /** @internal */
  readonly runtime: Runtime;
  /** Replaced with each change, so that an atlas can tell whether it has these. @internal */
  images: ReadonlyMap<string, Pixels> = new Map();
  readonly #handle: Handle;
  #atlas?: Atlas;
  #imagesInAtlas?: ReadonlyMap<string, Pixels>;
  #showcase?: Bounds;
  #instances = 0;
  #destroyed = false;

  /** @internal */
  constructor(runtime: Runtime, bytes: Uint8Array) {
    const { call, output } = runtime;
    const effect = parse(runtime, bytes);
    this.runtime = runtime;
    this.#handle = new Handle("effect", effect, call.driftless_effect_destroy);

    const textAt = (at: Pointer): string => runtime.text(runtime.i32(at));
    const list = <T>(length: number, ask: (index: number) => number, read: (at: Pointer) => T): T[] =>
      Array.from({ length }, (_, index) => read(runtime.check(ask(index))));

    const info = runtime.check(call.driftless_effect_info(effect, output));
    const emitterCount = runtime.i32(info + 32);
    const textureCount = runtime.i32(info + 36);
    this.name = textAt(info);
    this.warnings = textAt(info + 4)
      .split("\n")
      .filter(Boolean);
    this.seed = runtime.i64(info + 8);
    this.duration = runtime.f64(info + 16);
    this.pixelsPerMeter = runtime.f64(info + 24);
    this.loops = runtime.flag(info + 40);
    this.description = runtime.text(call.driftless_web_description(effect));
    this.emitters = list(
      emitterCount,
      (index) => call.driftless_effect_emitter_name(effect, index, output),
      textAt,
    );
    this.imagePaths = list(
      textureCount,
      (index) => call.driftless_effect_texture(effect, index, output),
      (at) => (runtime.i32(at) === 0 ? "" : textAt(at)),
    ).filter((path, index, paths) => path !== "" && paths.indexOf(path) === index);
    this.parameters = list(
      runtime.i32(runtime.check(call.driftless_effect_parameter_count(effect, output))),
      (index) => call.driftless_effect_parameter(effect, index, output),
      (at) => readParameter(runtime, at),
    );
    this.variants = list(
      runtime.i32(runtime.check(call.driftless_effect_variant_count(effect, output))),
      (index) => call.driftless_effect_variant_name(effect, index, output),
      textAt,
    );
  }

  /** Nothing plays until the first advance or readout, so inputs given before then hold from the very start. */
  createInstance(options: InstanceOptions = {}): Instance {
    const { runtime } = this;
    const { call, output } = runtime;
    const units = unitsOf(options);
    const seed = seedOf(options.seed ?? this.seed);
    runtime.check(call.driftless_instance_create(this.pointer, seed, writeOptions(runtime, options), output));
    const handle = new Handle("instance", runtime.i32(output), call.driftless_instance_destroy);
    let counted = true;
    this.#instances++;
    return new Instance(this, seed, units, options.yDown ?? false, {
      pointer: () => handle.pointer,
      destroy: () => {
        handle.destroy();
        if (counted) this.#instances--;
        counted = false;
        this.#freeIfUnused();
      },
    });
  }

  /** Gives one of `imagePaths` its picture. Until then it is drawn as a placeholder. */
  setImage(path: string, image: Pixels): void {
    indexOfName(this.imagePaths, path, "image");
    const { width, height, data } = image;
    if (
      ![width, height].every((side) => Number.isInteger(side) && side > 0) ||
      data.length !== 4 * width * height
    ) {
      throw new DriftlessError(
        "argument",
        `An image of ${width} by ${height} pixels cannot have ${data.length} bytes.`,
      );
    }
    this.images = new Map(this.images).set(path, image);
  }

  /** The parameters, with that variant's values as their defaults. */
  parametersOf(variant: string): Parameter[] {
    const { runtime } = this;
    const effect = this.#handle.pointer;
    const chosen = indexOfName(this.variants, variant, "variant");
    return this.parameters.map((_, index) => {
      const at = runtime.check(runtime.call.driftless_effect_parameter(effect, index, runtime.output));
      runtime.call.driftless_web_apply_variant(effect, chosen, index, at);
      return readParameter(runtime, at);
    });
  }

  /** The view in which the editor shows it, in meters with y up. The first call plays a sample of the effect. */
  showcase(): Bounds {
    const { runtime } = this;
    this.#showcase ??= readBounds(
      runtime,
      runtime.check(runtime.call.driftless_web_showcase(this.#handle.pointer, runtime.output)),
      1,
    );
    return { ...this.#showcase };
  }

  /** Its instances play on, and the last of them frees it. */
  destroy(): void {
    this.#destroyed = true;
    this.#freeIfUnused();
  }

  /** For starting something new. @internal */
  get pointer(): Pointer {
    if (this.#destroyed) throw new DriftlessError("destroyed", "This effect has been destroyed.");
    return this.#handle.pointer;
  }

  /** Made when it is first drawn, so that a server never pays for it. @internal */
  get atlas(): Atlas {
    const effect = this.#handle.pointer;
    if (!this.#atlas || this.#imagesInAtlas !== this.images) {
      this.#atlas?.destroy();
      this.#atlas = new Atlas(this.runtime);
      this.#atlas.add(effect, this.images);
      this.#imagesInAtlas = this.images;
    }
    return this.#atlas;
  }

  #freeIfUnused(): void {
    if (!this.#destroyed || this.#instances > 0) return;
    this.#atlas?.destroy();
    this.#handle.destroy();
    this.images = new Map();
  }
}
