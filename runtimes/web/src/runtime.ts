import { DriftlessError, type ErrorCode } from "./errors.ts";
import type { Functions, Pointer, Status } from "./native.ts";

const codes: Partial<Record<Status, ErrorCode>> = {
  1: "argument",
  2: "argument",
  3: "effect",
  4: "not-enabled",
  5: "overflow",
  6: "memory",
  9: "state",
};

const decoder = new TextDecoder();

/** The WebAssembly, and the ways into its memory. @internal */
export class Runtime {
  readonly call: Functions;
  /** Room for the struct that one call takes, and for what it gives. */
  readonly input: Pointer;
  readonly output: Pointer;
  #view: DataView;

  static async start(wasm: BufferSource): Promise<Runtime> {
    const env = {
      emscripten_notify_memory_growth: () => undefined,
      readDecimal(at: Pointer, size: number): number {
        const text = decoder.decode(runtime.bytes(at, size));
        return /^-?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
      },
    };
    const { instance } = await WebAssembly.instantiate(wasm, { env });
    const runtime: Runtime = new Runtime(instance.exports as unknown as Functions);
    return runtime;
  }

  private constructor(functions: Functions) {
    this.call = functions;
    functions._initialize();
    this.input = functions.malloc(64);
    this.output = functions.malloc(64);
    this.#view = new DataView(this.buffer);
  }

  /** Memory that grows leaves its old buffer empty, so nothing may keep this over a call. */
  get buffer(): ArrayBuffer {
    return this.call.memory.buffer;
  }

  get #data(): DataView {
    if (this.#view.buffer.byteLength === 0) this.#view = new DataView(this.buffer);
    return this.#view;
  }

  /** Throws the cause of a refusal, or else gives `output`. */
  check(status: Status): Pointer {
    if (status !== 0) {
      throw new DriftlessError(codes[status] ?? "system", this.text(this.call.driftless_last_refusal()));
    }
    return this.output;
  }

  /** Lends a block of memory, filled with `content` or with that many zeros. */
  borrow<T>(content: Uint8Array | Uint8ClampedArray | number, use: (block: Pointer) => T): T {
    const size = typeof content === "number" ? content : content.length;
    const block = size < 2 ** 31 ? this.call.malloc(Math.max(size, 1)) : 0;
    if (block === 0) throw new DriftlessError("memory", `There is no memory for ${size} bytes.`);
    try {
      if (typeof content === "number") this.bytes(block, size).fill(0);
      else this.bytes(block, size).set(content);
      return use(block);
    } finally {
      this.call.free(block);
    }
  }

  bytes(at: Pointer, size: number): Uint8Array {
    return new Uint8Array(this.buffer, at, size);
  }

  text(at: Pointer): string {
    const rest = new Uint8Array(this.buffer, at);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  flag(at: Pointer): boolean {
    return this.#data.getUint8(at) !== 0;
  }
  i32(at: Pointer): number {
    return this.#data.getInt32(at, true);
  }
  i64(at: Pointer): bigint {
    return this.#data.getBigInt64(at, true);
  }
  f64(at: Pointer): number {
    return this.#data.getFloat64(at, true);
  }
  setFlag(at: Pointer, value = false): void {
    this.#data.setUint8(at, Number(value));
  }
  setI32(at: Pointer, value: number): void {
    this.#data.setInt32(at, value, true);
  }
  setF64s(at: Pointer, ...values: number[]): void {
    values.forEach((value, index) => {
      this.#data.setFloat64(at + 8 * index, value, true);
    });
  }
}

/** @internal */
export function cString(text: string): Uint8Array {
  return new TextEncoder().encode(`${text}\0`);
}

const forgotten = new FinalizationRegistry<() => void>((free) => {
  free();
});

/** Owns something in the runtime's memory. The garbage collector frees one that was never destroyed. @internal */
export class Handle {
  #pointer: Pointer;
  readonly #kind: string;
  readonly #free: () => void;

  /** `free` must not refer to the owner, or that is never collected. */
  constructor(kind: string, pointer: Pointer, free: (pointer: Pointer) => void) {
    this.#pointer = pointer;
    this.#kind = kind;
    this.#free = free.bind(undefined, pointer);
    forgotten.register(this, this.#free, this);
  }

  get pointer(): Pointer {
    if (this.#pointer === 0) throw new DriftlessError("destroyed", `This ${this.#kind} has been destroyed.`);
    return this.#pointer;
  }

  destroy(): void {
    if (this.#pointer === 0) return;
    this.#pointer = 0;
    forgotten.unregister(this);
    this.#free();
  }
}
