import {
  type Container,
  type ContainerOptions,
  Matrix as PixiMatrix,
  RenderContainer,
  type Renderer as PixiRenderer,
  State,
  Ticker,
  type WebGLRenderer,
} from "pixi.js";
import { identity, type Matrix, product } from "./affine.ts";
import type { Effect } from "./effect.ts";
import {
  advanceAndAnnounce,
  createLayerScene,
  fireOnLayer,
  Follower,
  type LayerOptions,
  matrixUpTo,
  type PlayOptions,
  rendererOf,
} from "./engine.ts";
import type { EffectEvent, EventKind } from "./events.ts";
import type { Instance } from "./instance.ts";
import type { FireOptions, Firing, Scene } from "./scene.ts";

export { loadEffect } from "./driftless.ts";

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- This is how PixiJS takes more events.
  namespace PixiMixins {
    interface ContainerEvents extends Record<EventKind, [event: EffectEvent]> {
      finish: [];
    }
  }
}

export interface ObjectOptions extends Pick<ContainerOptions, "x" | "y"> {
  /** What plays it; by default `Ticker.shared`. With null, call `advance` yourself. */
  ticker?: Ticker | null;
}

export interface EffectOptions extends ObjectOptions, PlayOptions {
  /** The ancestor in which particles stay behind when this moves; by default its parent. */
  space?: Container;
}

const flat = State.for2d();
let hasWarned = false;

/** PixiJS packs a tint and an alpha as ABGR. */
function premultiplied(...colors: number[]): number[] {
  const channel = (shift: number): number =>
    colors.reduce((sum, color) => (sum * ((color >>> shift) & 255)) / 255, 1);
  const alpha = channel(24);
  return [channel(0) * alpha, channel(8) * alpha, channel(16) * alpha, alpha];
}

abstract class DriftlessContainer extends RenderContainer {
  /** Multiplies the ticker's time. 0 pauses. */
  timeScale = 1;
  readonly #ticker: Ticker | null;
  #pending = 0;

  protected constructor({ x = 0, y = 0, ticker = Ticker.shared }: ObjectOptions) {
    super({ x, y, label: "Driftless" });
    this.#ticker = ticker;
    this.addBounds = (bounds) => {
      const { a, b, c, d, tx, ty } = this.toLocalSpace();
      const box = this.source.bounds() ?? { minX: 0, minY: 0, maxX: 0, maxY: 0 };
      bounds.addFrame(box.minX, box.minY, box.maxX, box.maxY, new PixiMatrix(a, b, c, d, tx, ty));
    };
  }

  /** Plays a frame of any length. */
  advance(seconds: number): void {
    this.play(seconds);
    if (!this.destroyed) this.onViewUpdate();
  }

  override render(renderer: PixiRenderer): void {
    if (!("gl" in renderer)) {
      if (!hasWarned) console.error('Driftless draws with WebGL. Start PixiJS with preference: "webgl".');
      hasWarned = true;
      return;
    }
    const { uniformGroup, globalUniformData } = renderer.globalUniforms;
    const { uProjectionMatrix, uWorldTransformMatrix } = uniformGroup.uniforms as Record<
      "uProjectionMatrix" | "uWorldTransformMatrix",
      Matrix
    >;
    const view = product(uProjectionMatrix, uWorldTransformMatrix, this.groupTransform, this.toLocalSpace());
    const ours = rendererOf(renderer.gl, (destroy) => renderer.runners.destroy.add({ destroy }));
    renderer.state.set(flat);
    try {
      ours.draw(this.source, view, premultiplied(globalUniformData.worldColor, this.groupColorAlpha));
    } finally {
      forgetState(renderer);
    }
  }

  override destroy(options?: Parameters<Container["destroy"]>[0]): void {
    if (this.destroyed) return;
    this.#ticker?.remove(this.#onTick);
    this.source.destroy();
    super.destroy(options);
  }

  protected abstract readonly source: Instance | Scene;
  protected abstract play(seconds: number): void;
  protected abstract toLocalSpace(): Matrix;

  /** The last step of a constructor, so that one which throws leaves nothing on the ticker. */
  protected start(): void {
    this.#ticker?.add(this.#onTick);
    this.onRender = this.#catchUp;
  }

  /** A tick's time is played just before drawing, when the game has moved the object, or else at the next tick. */
  readonly #onTick = (ticker: Ticker): void => {
    this.#catchUp();
    this.#pending = (ticker.deltaMS / 1000) * this.timeScale;
  };

  readonly #catchUp = (): void => {
    const seconds = this.#pending;
    this.#pending = 0;
    if (seconds > 0 && !this.destroyed) this.advance(seconds);
  };
}

/** Not `renderer.resetState`, which would also forget the render target and the masks in the midst of a frame. */
function forgetState(renderer: WebGLRenderer): void {
  for (const system of [
    renderer.geometry,
    renderer.buffer,
    renderer.shader,
    renderer.texture,
    renderer.state,
  ]) {
    system.resetState();
  }
}

/**
 * Plays an effect at its position. It emits `hit`, `death`, `arrival`, `merge` and `split` with an `EffectEvent`,
 * and `finish` when nothing is left.
 */
export class DriftlessEffect extends DriftlessContainer {
  /** For parameters, colliders and all other inputs, in the pixels of its space. */
  readonly instance: Instance;
  protected readonly source: Instance;
  readonly #follower: Follower;
  readonly #autoDestroy: boolean;

  constructor(effect: Effect, options: EffectOptions = {}) {
    super(options);
    const step = (node: Container): [Matrix, Container | null] => {
      node.updateLocalTransform();
      return [node.localTransform, node.parent];
    };
    this.#follower = new Follower(effect, options, () => ({
      matrix: matrixUpTo<Container>(this, options.space, step),
      flipX: this.scale.x < 0,
    }));
    this.source = this.instance = this.#follower.instance;
    this.#autoDestroy = options.autoDestroy ?? false;
    this.start();
  }

  /** Plays it from the start, with the inputs that it has. */
  restart(): void {
    this.#follower.restart();
  }

  /** Its next move is a jump, with nothing emitted on the way. */
  teleport(): void {
    this.#follower.teleport();
  }

  protected play(seconds: number): void {
    if (!this.#follower.advance(seconds, this, () => !this.destroyed)) return;
    this.emit("finish");
    if (this.#autoDestroy) this.destroy();
  }

  protected toLocalSpace(): Matrix {
    return this.#follower.toObject();
  }
}

/** Fire effects on it and forget them. All are drawn at once, and it emits their events. */
export class DriftlessLayer extends DriftlessContainer {
  /** In the layer's own pixels. */
  readonly effectScene: Scene;
  protected readonly source: Scene;
  readonly #options: LayerOptions;

  constructor(options: ObjectOptions & LayerOptions = {}) {
    super(options);
    this.source = this.effectScene = createLayerScene(options);
    this.#options = options;
    this.start();
  }

  fire(effect: Effect, options: FireOptions = {}): Firing {
    return fireOnLayer(this.effectScene, this.#options, effect, options);
  }

  protected play(seconds: number): void {
    advanceAndAnnounce(this.effectScene, seconds, this);
  }

  protected toLocalSpace(): Matrix {
    return identity;
  }
}
