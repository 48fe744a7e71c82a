// The plain values of the interface, and how they are laid out in the structs of driftless.h.

import { checkedCount, DriftlessError } from "./errors.ts";
import type { Pointer } from "./native.ts";
import type { Runtime } from "./runtime.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** `"#rrggbb"`, `"#rrggbbaa"`, or red, green, blue and perhaps alpha from 0 to 1. */
export type Color = string | readonly number[];

/** A whole number of up to 64 bits. */
export type Seed = number | bigint;

/** Flips come first, then the scale, the rotation and the position. */
export interface Transform {
  x?: number;
  y?: number;
  /** Counterclockwise, or with `yDown` clockwise on the screen. */
  degrees?: number;
  scale?: number;
  flipX?: boolean;
  flipY?: boolean;
}

export interface Options {
  /** Every length that you give or get is in these units, such as pixels. By default it is in meters. */
  unitsPerMeter?: number;
  /** Every y that you give or get points down. Effects stay upright. */
  yDown?: boolean;
  /** How many events one advance may report. */
  eventCapacity?: number;
  /** How many colliders you may set. */
  colliderCapacity?: number;
  /** The points of all your polygons and polylines. By default there are 16 for each collider. */
  colliderPointCapacity?: number;
  acceptsWind?: boolean;
  /** Multiplies every pool's capacity, for a raised rate. */
  headroom?: number;
}

/** @internal */
export function unitsOf({ unitsPerMeter = 1 }: Options): number {
  if (!(unitsPerMeter > 0 && Number.isFinite(unitsPerMeter))) {
    throw new DriftlessError("argument", `The units in a meter must be above 0, and are ${unitsPerMeter}.`);
  }
  return unitsPerMeter;
}

/** @internal */
export function seedOf(seed: Seed): bigint {
  if (typeof seed !== "bigint" && !Number.isInteger(seed)) {
    throw new DriftlessError("argument", `\`seed\` must be a whole number, and is ${seed}.`);
  }
  return BigInt(seed);
}

/** @internal */
export function channelsOf(color: Color): number[] {
  if (typeof color === "string" && /^#([\da-f]{2}){3,4}$/i.test(color)) {
    return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || "ff", 16) / 255);
  }
  if (typeof color === "object" && (color.length === 3 || color.length === 4))
    return [...color, 1].slice(0, 4);
  throw new DriftlessError("argument", `${JSON.stringify(color)} is neither "#rrggbb" nor [r, g, b, a].`);
}

/** @internal */
export function writeOptions(runtime: Runtime, options: Options): Pointer {
  const at = runtime.input;
  const size = 40;
  const { eventCapacity = 0, colliderCapacity = 0 } = options;
  const { colliderPointCapacity = Math.min(16 * colliderCapacity, 65536) } = options;
  runtime.bytes(at, size).fill(0);
  runtime.setI32(at, size);
  runtime.setI32(at + 8, checkedCount(eventCapacity, "eventCapacity"));
  runtime.setI32(at + 12, checkedCount(colliderCapacity, "colliderCapacity"));
  runtime.setFlag(at + 16, options.acceptsWind);
  runtime.setF64s(at + 24, options.headroom ?? 1);
  runtime.setI32(at + 32, checkedCount(colliderPointCapacity, "colliderPointCapacity"));
  runtime.setFlag(at + 36, options.yDown);
  return at;
}

/** @internal */
export function writeTransform(runtime: Runtime, transform: Transform, units: number): Pointer {
  const at = runtime.input;
  const { x = 0, y = 0, degrees = 0, scale = 1 } = transform;
  runtime.setF64s(at, x / units, y / units, degrees, scale);
  runtime.setFlag(at + 32, transform.flipX);
  runtime.setFlag(at + 33, transform.flipY);
  return at;
}

/** @internal */
export function writeBounds(runtime: Runtime, { minX, minY, maxX, maxY }: Bounds, units: number): Pointer {
  runtime.setF64s(runtime.input, minX / units, minY / units, maxX / units, maxY / units);
  runtime.setFlag(runtime.input + 32, false);
  return runtime.input;
}

/** @internal */
export function readBounds(runtime: Runtime, at: Pointer, units: number): Bounds {
  const side = (offset: number): number => runtime.f64(at + offset) * units;
  return { minX: side(0), minY: side(8), maxX: side(16), maxY: side(24) };
}
