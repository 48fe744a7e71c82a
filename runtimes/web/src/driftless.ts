import { ColliderSet, type ColliderSetOptions } from "./colliders.ts";
import { Effect } from "./effect.ts";
import { DriftlessError, messageOf } from "./errors.ts";
import { fetchFile, fetchImageBeside } from "./files.ts";
import type { Pixels } from "./mesh.ts";
import { Runtime } from "./runtime.ts";
import { Scene } from "./scene.ts";
import type { Options } from "./values.ts";

export interface LoadOptions {
  /** The address or the bytes of driftless.wasm, if it does not lie beside this module. */
  wasm?: string | URL | ArrayBuffer | Uint8Array<ArrayBuffer>;
}

export interface LoadEffectOptions {
  /**
   * Gets one of the effect's images. By default it is fetched from beside the effect, and never from another
   * origin. In node, which cannot decode images, none is loaded by default.
   */
  loadImage?: (path: string) => Promise<Pixels>;
  signal?: AbortSignal;
}

/** The loaded runtime. */
export class Driftless {
  readonly version: string;
  readonly #runtime: Runtime;

  /** @internal */
  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.version = runtime.text(runtime.call.driftless_version());
  }

  /** The size of its memory in bytes. That grows as needed, and what is freed is used again. */
  get memorySize(): number {
    return this.#runtime.buffer.byteLength;
  }

  /** Throws with a line for each problem. It fetches nothing: give images with `effect.setImage`. */
  parseEffect(text: string | Uint8Array): Effect {
    if (typeof text !== "string" && !ArrayBuffer.isView(text)) {
      throw new DriftlessError(
        "argument",
        "`parseEffect` takes the file's text or its bytes, not parsed JSON.",
      );
    }
    return new Effect(this.#runtime, typeof text === "string" ? new TextEncoder().encode(text) : text);
  }

  /** Fetches an effect file and its images. In node it takes a path too. */
  async loadEffect(address: string | URL, options: LoadEffectOptions = {}): Promise<Effect> {
    const { signal } = options;
    const file = await fetchFile(address, { signal });
    let effect: Effect;
    try {
      effect = this.parseEffect(file.bytes);
    } catch (cause) {
      const code = cause instanceof DriftlessError ? cause.code : "system";
      throw new DriftlessError(code, `Cannot load ${String(address)}:\n${messageOf(cause)}`, { cause });
    }
    if (!options.loadImage && !("createImageBitmap" in globalThis)) return effect;

    const loadImage = options.loadImage ?? ((path) => fetchImageBeside(file.address, path, signal));
    await Promise.all(
      effect.imagePaths.map(async (path) => {
        try {
          effect.setImage(path, await loadImage(path));
        } catch (cause) {
          effect.destroy();
          throw new DriftlessError(
            "load",
            `${String(address)} lacks its image "${path}". ${messageOf(cause)}`,
            { cause },
          );
        }
      }),
    );
    return effect;
  }

  /** The options are those of each instance in it. */
  createScene(options: Options = {}): Scene {
    return new Scene(this.#runtime, options);
  }

  /** It has room for 256 colliders, unless the options say otherwise. */
  createColliderSet(options: ColliderSetOptions = {}): ColliderSet {
    return new ColliderSet(this.#runtime, options);
  }
}

let shared: Promise<Driftless> | undefined;
let started: Driftless | undefined;

async function start(wasm: NonNullable<LoadOptions["wasm"]>): Promise<Driftless> {
  const isAddress = typeof wasm === "string" || wasm instanceof URL;
  const bytes = isAddress ? (await fetchFile(wasm)).bytes : wasm;
  try {
    return (started = new Driftless(await Runtime.start(bytes)));
  } catch (cause) {
    const name = isAddress ? String(wasm) : "the runtime";
    throw new DriftlessError("load", `Cannot start ${name}: ${messageOf(cause)}`, { cause });
  }
}

/** For an engine's constructors, which cannot wait. @internal */
export function loaded(): Driftless {
  if (!started) throw new DriftlessError("load", "The runtime is not there yet. Load an effect first.");
  return started;
}

/** Loads the runtime once. Later calls give the same one, whatever their options, unless that failed. */
export function load({ wasm }: LoadOptions = {}): Promise<Driftless> {
  shared ??= start(wasm ?? new URL("./driftless.wasm", import.meta.url)).catch((error: unknown) => {
    shared = undefined;
    throw error;
  });
  return shared;
}

/** Short for `load` and its `loadEffect`. */
export async function loadEffect(address: string | URL, options?: LoadEffectOptions): Promise<Effect> {
  return (await load()).loadEffect(address, options);
}
