// What engines.test.ts does with every rig.

import { type Bounds, load } from "driftless";
import { nextFrames, pixelsOf, type Rig, type RigName, rigs } from "./rigs.ts";

export interface Difference {
  /** Pixels that either picture has drawn on. */
  covered: number;
  /** Over those, or at least 1,000, of the channel that differs most, in 255. */
  mean: number;
  /** The share of those that differ by more than 32. */
  far: number;
}

export interface Shot {
  file: string;
  view: Bounds;
  frames: number;
  /** What `driftless render` drew. */
  reference: string;
}

function compare(one: Uint8ClampedArray, other: Uint8ClampedArray): Difference {
  const apart = (a: ArrayLike<number>, b: ArrayLike<number>): number =>
    Math.max(...[0, 1, 2].map((channel) => Math.abs((a[channel] ?? 0) - (b[channel] ?? 0))));
  const background = [0x30, 0x40, 0x5a];
  let covered = 0;
  let sum = 0;
  let far = 0;
  for (let at = 0; at < one.length; at += 4) {
    const [a, b] = [one.subarray(at, at + 3), other.subarray(at, at + 3)];
    if (apart(a, background) === 0 && apart(b, background) === 0) continue;
    covered++;
    sum += apart(a, b);
    far += Number(apart(a, b) > 32);
  }
  // A speck is all edge, and the two renderers filter small sprites differently.
  const area = Math.max(covered, 1000);
  return { covered, mean: sum / area, far: far / area };
}

// Notes the last context that drew, and the objects that are alive in any.
let context: WebGLRenderingContext | undefined;
const alive = new Set<unknown>();
type Method = (this: WebGLRenderingContext, ...values: unknown[]) => unknown;
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const spy = (
    name: string,
    note: (gl: WebGLRenderingContext, result: unknown, first: unknown) => unknown,
  ): void => {
    const original = Reflect.get(prototype, name) as Method;
    Reflect.set(prototype, name, function (this: WebGLRenderingContext, ...values: unknown[]) {
      const result = original.apply(this, values);
      note(this, result, values[0]);
      return result;
    });
  };
  spy("drawElements", (gl) => (context = gl));
  for (const kind of ["Texture", "Buffer", "Program"]) {
    spy(`create${kind}`, (_gl, result) => alive.add(result));
    spy(`delete${kind}`, (_gl, _result, first) => alive.delete(first));
  }
}

async function loseAndRestore(whileLost: () => Promise<unknown>): Promise<void> {
  const extension = context?.getExtension("WEBGL_lose_context");
  const event = (name: string): Promise<unknown> =>
    new Promise((resolve) => context?.canvas.addEventListener(name, resolve, { once: true }));
  const lost = event("webglcontextlost");
  extension?.loseContext();
  await lost;
  await nextFrames();
  await whileLost();
  const restored = event("webglcontextrestored");
  extension?.restoreContext();
  await restored;
  await nextFrames();
}

let rig: Rig;

async function play({ file, view, frames }: Shot): ReturnType<Rig["show"]> {
  const shown = await rig.show(file, view);
  for (let frame = 0; frame < frames; frame++) shown.advance(1 / 60);
  return shown;
}

async function differenceFrom({ reference }: Shot): Promise<Difference> {
  const native = pixelsOf(await createImageBitmap(await (await fetch(reference)).blob()));
  return compare(await rig.pixels(), native);
}

const drawing = {
  async start(name: RigName): Promise<void> {
    rig = await rigs[name]();
  },

  async shoot(shot: Shot): Promise<Difference & { hash: string }> {
    const shown = await play(shot);
    const result = { ...(await differenceFrom(shot)), hash: shown.instance.hash() };
    await shown.destroy();
    return result;
  },

  async survive(shot: Shot): Promise<{ grew: boolean; differences: Difference[] }> {
    const driftless = await load();
    const shown = await play(shot);
    const differences = [await differenceFrom(shot)];
    const before = driftless.memorySize;
    const large = { format: "driftless-effect", version: 1, emitters: [{ name: "a", capacity: 1e6 }] };
    driftless.parseEffect(JSON.stringify(large)).createInstance().destroy();
    shown.advance(0);
    differences.push(await differenceFrom(shot));
    await loseAndRestore(() => {
      shown.advance(0);
      return rig.pixels();
    });
    differences.push(await differenceFrom(shot));
    await shown.destroy();
    return { grew: driftless.memorySize > before, differences };
  },

  /** WebGL objects while the effect shows, and they and the memory after each of many times. */
  async leftovers(shot: Shot): Promise<{ showing: number; after: number[]; memory: number[] }> {
    const driftless = await load();
    const result = { showing: 0, after: [] as number[], memory: [] as number[] };
    for (let time = 0; time < 20; time++) {
      const shown = await play(shot);
      await rig.pixels();
      result.showing = alive.size;
      await shown.destroy();
      result.after.push(alive.size);
      result.memory.push(driftless.memorySize);
    }
    return result;
  },
};

declare global {
  interface Window {
    drawing: typeof drawing;
  }
}
window.drawing = drawing;
