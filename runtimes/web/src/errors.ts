/** What went wrong. `load` is a file that could not be fetched or decoded, and `graphics` is WebGL. */
export type ErrorCode =
  | "argument"
  | "effect"
  | "not-enabled"
  | "overflow"
  | "memory"
  | "system"
  | "state"
  | "destroyed"
  | "load"
  | "graphics";

/** All that this package throws. A call that is refused has changed nothing. */
export class DriftlessError extends Error {
  override readonly name = "DriftlessError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** @internal */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The place of a name among those that an effect has. @internal */
export function indexOfName(names: readonly string[], name: string, kind: string): number {
  const index = names.indexOf(name);
  if (index < 0) {
    const known = names.length > 0 ? `It has: ${names.join(", ")}.` : "It has none.";
    throw new DriftlessError("argument", `The effect has no ${kind} "${name}". ${known}`);
  }
  return index;
}

/** WebAssembly would turn a fraction, a negative number or NaN into some other count. @internal */
export function checkedCount(value: number, name: string): number {
  if (!Number.isInteger(value) || value < 0 || value >= 2 ** 32) {
    throw new DriftlessError("argument", `\`${name}\` must be a whole number from 0 on, and is ${value}.`);
  }
  return value;
}
