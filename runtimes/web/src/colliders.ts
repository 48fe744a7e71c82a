import { DriftlessError } from "./errors.ts";
import type { Pointer, Status } from "./native.ts";
import { Handle, type Runtime } from "./runtime.ts";
import { type Options, type Point, unitsOf, writeOptions } from "./values.ts";

/** Emitters with a collision response meet these. A plane is solid behind its normal. */
export type Collider =
  | { type: "plane"; x: number; y: number; normal: Point }
  | { type: "segment"; from: Point; to: Point }
  | { type: "circle"; x: number; y: number; radius: number }
  | { type: "box"; x: number; y: number; width: number; height: number }
  | { type: "polygon" | "polyline"; points: readonly Point[] };

const types = ["plane", "segment", "circle", "box", "polygon", "polyline"];
const outlineSize = 56;

/** The members x0, y0, x1, y1 and radius of a DriftlessOutline. */
function numbersOf(collider: Collider): number[] {
  switch (collider.type) {
    case "plane":
      return [collider.x, collider.y, collider.normal.x, collider.normal.y];
    case "segment":
      return [collider.from.x, collider.from.y, collider.to.x, collider.to.y];
    case "circle":
      return [collider.x, collider.y, 0, 0, collider.radius];
    case "box":
      return [collider.x, collider.y, collider.x + collider.width, collider.y + collider.height];
    case "polygon":
    case "polyline":
      return [];
    default:
      throw new DriftlessError("argument", `A collider's \`type\` must be one of: ${types.join(", ")}.`);
  }
}

/** @internal */
export function sendColliders(
  runtime: Runtime,
  colliders: readonly Collider[],
  units: number,
  send: (list: Pointer) => Status,
): void {
  const pointsOf = (collider: Collider): readonly Point[] => ("points" in collider ? collider.points : []);
  const size = colliders.reduce((sum, collider) => sum + outlineSize + 16 * pointsOf(collider).length, 0);
  runtime.borrow(size, (list) => {
    let nextPoint = list + outlineSize * colliders.length;
    colliders.forEach((collider, index) => {
      const at = list + outlineSize * index;
      runtime.setI32(at, types.indexOf(collider.type));
      runtime.setF64s(at + 8, ...numbersOf(collider).map((length) => length / units));
      runtime.setI32(at + 48, nextPoint);
      runtime.setI32(at + 52, pointsOf(collider).length);
      for (const { x, y } of pointsOf(collider)) {
        runtime.setF64s(nextPoint, x / units, y / units);
        nextPoint += 16;
      }
    });
    runtime.check(send(list));
  });
}

export type ColliderSetOptions = Pick<
  Options,
  "unitsPerMeter" | "yDown" | "colliderCapacity" | "colliderPointCapacity"
>;

/** Colliders that any number of instances and scenes share, such as a level's. */
export class ColliderSet {
  readonly #runtime: Runtime;
  readonly #handle: Handle;
  readonly #units: number;

  /** @internal */
  constructor(runtime: Runtime, options: ColliderSetOptions) {
    const { call, output } = runtime;
    this.#runtime = runtime;
    this.#units = unitsOf(options);
    const given = writeOptions(runtime, { colliderCapacity: 256, ...options });
    runtime.check(call.driftless_collider_set_create(given, output));
    this.#handle = new Handle("collider set", runtime.i32(output), call.driftless_collider_set_destroy);
  }

  /** @internal */
  get pointer(): Pointer {
    return this.#handle.pointer;
  }

  /** Each glides over the next `seconds` from where the one at its place in the list was. 0 jumps. */
  setColliders(colliders: readonly Collider[], seconds = 0): void {
    sendColliders(this.#runtime, colliders, this.#units, (list) =>
      this.#runtime.call.driftless_collider_set_move(this.#handle.pointer, list, colliders.length, seconds),
    );
  }

  /** Those that share it keep its colliders. */
  destroy(): void {
    this.#handle.destroy();
  }
}
