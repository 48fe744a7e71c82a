import type { Pointer } from "./native.ts";
import { cString, Handle, type Runtime } from "./runtime.ts";

/** R, G, B, A in rows from the top, with straight alpha. An `ImageData` will do. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Premultiplied. Upload it with linear filtering and without mipmaps whenever `version` changes. */
export interface AtlasPage {
  pixels: Uint8Array;
  width: number;
  height: number;
  version: number;
}

/** The pictures of an effect or of a scene, packed. It fires `destroy` when its textures may go. */
export class Atlas extends EventTarget {
  /** @internal */
  readonly runtime: Runtime;
  /** @internal */
  readonly handle: Handle;

  /** @internal */
  constructor(runtime: Runtime) {
    super();
    const { call, output } = runtime;
    this.runtime = runtime;
    runtime.check(call.driftless_atlas_create(0, output));
    this.handle = new Handle("atlas", runtime.i32(output), call.driftless_atlas_destroy);
  }

  /** @internal */
  add(effect: Pointer, images: ReadonlyMap<string, Pixels>): void {
    const { runtime } = this;
    const items = [...images].map(([path, image]) => ({ path: cString(path), image }));
    const size = items.reduce((sum, { path, image }) => sum + 16 + path.length + image.data.length, 0);
    runtime.borrow(size, (list) => {
      let next = list + 16 * items.length;
      const put = (bytes: Pixels["data"]): Pointer => {
        runtime.bytes(next, bytes.length).set(bytes);
        next += bytes.length;
        return next - bytes.length;
      };
      items.forEach(({ path, image }, index) => {
        [put(path), put(image.data), image.width, image.height].forEach((value, member) => {
          runtime.setI32(list + 16 * index + 4 * member, value);
        });
      });
      runtime.check(runtime.call.driftless_atlas_add(this.handle.pointer, effect, list, items.length));
    });
  }

  /** The pixels are valid until the next call that plays, loads or creates anything. */
  page(index: number): AtlasPage {
    const { runtime } = this;
    const at = runtime.check(runtime.call.driftless_atlas_page(this.handle.pointer, index, runtime.output));
    const width = runtime.i32(at + 4);
    const height = runtime.i32(at + 8);
    return {
      pixels: runtime.bytes(runtime.i32(at), 4 * width * height),
      width,
      height,
      version: runtime.i32(at + 12),
    };
  }

  /** @internal */
  destroy(): void {
    this.dispatchEvent(new Event("destroy"));
    this.handle.destroy();
  }
}

/** One draw call. Added light is part of `normal`, with an alpha of 0. */
export interface Batch {
  page: number;
  blend: "normal" | "multiply" | "screen";
  firstIndex: number;
  indexCount: number;
}

/**
 * The DriftlessMesh of driftless.h, in meters. The arrays lie in the runtime's memory, and are valid until the
 * next call that plays, loads or creates anything.
 */
export interface Mesh {
  atlas: Atlas;
  /** 32 bytes each. */
  vertices: Uint8Array;
  indices: Uint32Array;
  batches: Batch[];
  /** Rows of 1024 texels of 4 floats. */
  table: Float32Array;
}

/** An instance or a scene. */
export interface Drawable {
  readonly unitsPerMeter: number;
  readonly yDown: boolean;
  /** With the side of a screen's pixel in your units, edges are smooth and thin things do not flicker. */
  mesh(pixelSize?: number): Mesh;
}

/** @internal */
export const tableWidth = 1024;

const blends = ["normal", "normal", "multiply", "screen"] as const;

/** @internal */
export function readMesh(atlas: Atlas, at: Pointer): Mesh {
  const { runtime } = atlas;
  const { buffer } = runtime;
  const batches: Batch[] = [];
  for (let left = runtime.i32(at + 24), batch = runtime.i32(at + 8); left > 0; left--, batch += 16) {
    batches.push({
      page: runtime.i32(batch),
      blend: blends[runtime.i32(batch + 4)] ?? "normal",
      firstIndex: runtime.i32(batch + 8),
      indexCount: runtime.i32(batch + 12),
    });
  }
  return {
    atlas,
    vertices: new Uint8Array(buffer, runtime.i32(at), 32 * runtime.i32(at + 16)),
    indices: new Uint32Array(buffer, runtime.i32(at + 4), runtime.i32(at + 20)),
    batches,
    table: new Float32Array(buffer, runtime.i32(at + 12), 4 * tableWidth * runtime.i32(at + 28)),
  };
}
