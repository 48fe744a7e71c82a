import { DriftlessError } from "./errors.ts";
import type { Pointer } from "./native.ts";
import type { Runtime } from "./runtime.ts";

/** A hit is on a collider, and an arrival at a target. Bodies merge and split. */
export const eventKinds = ["hit", "death", "merge", "split", "arrival"] as const;
export type EventKind = (typeof eventKinds)[number];

export interface EffectEvent {
  kind: EventKind;
  /** Its name; null for a body that the file lists. */
  emitter: string | null;
  /** Of the particle or the body. */
  id: number;
  isBody: boolean;
  /** On the instance's clock, and exact: it lies inside the frame. */
  time: number;
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  /** Of the surface that was hit. */
  normalX: number;
  normalY: number;
  /** Toward that surface. */
  impactSpeed: number;
  /** Which one was hit, by its place in the file, in the instance's list or in the shared set. */
  collider: { owner: "effect" | "instance" | "set"; index: number } | null;
}

const owners = ["effect", "instance", "set"] as const;

/** @internal */
export function bitsOfKinds(kinds: readonly EventKind[]): number {
  if (!kinds.every((kind) => eventKinds.includes(kind))) {
    throw new DriftlessError("argument", `An event's kind must be one of: ${eventKinds.join(", ")}.`);
  }
  return kinds.reduce((bits, kind) => bits | (1 << eventKinds.indexOf(kind)), 0);
}

/** From a DriftlessEvent and its DriftlessImpact. @internal */
export function readEvent(
  runtime: Runtime,
  at: Pointer,
  impact: Pointer,
  emitters: readonly string[],
  units: number,
): EffectEvent {
  const index = runtime.i32(impact + 8);
  return {
    kind: eventKinds[runtime.i32(at)] ?? "death",
    emitter: emitters[runtime.i32(at + 4)] ?? null,
    id: Number(runtime.i64(at + 8)),
    isBody: runtime.flag(at + 72),
    time: runtime.f64(at + 16),
    x: runtime.f64(at + 24) * units,
    y: runtime.f64(at + 32) * units,
    velocityX: runtime.f64(at + 40) * units,
    velocityY: runtime.f64(at + 48) * units,
    normalX: runtime.f64(at + 56),
    normalY: runtime.f64(at + 64),
    impactSpeed: runtime.f64(impact) * units,
    collider: index < 0 ? null : { owner: owners[runtime.i32(impact + 12)] ?? "effect", index },
  };
}
