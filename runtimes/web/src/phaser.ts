import Phaser from "phaser";
import { identity, type Matrix, product } from "./affine.ts";
import { load, loadEffect, type LoadEffectOptions } from "./driftless.ts";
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
import { DriftlessError, messageOf } from "./errors.ts";
import type { Instance } from "./instance.ts";
import type { FireOptions, Firing, Scene } from "./scene.ts";

export interface EffectOptions extends PlayOptions {
  /** The container or the scene in which particles stay behind when this moves; by default its parent. */
  space?: Phaser.GameObjects.Container | Phaser.Scene;
}

/* eslint-disable @typescript-eslint/no-namespace -- This is how Phaser's types take more methods. */
declare global {
  namespace Phaser.Loader {
    interface LoaderPlugin {
      /** Loads an effect with its images. One that fails is reported, and plays as an empty one. */
      driftless(key: string, url: string, options?: LoadEffectOptions): this;
    }
  }
  namespace Phaser.GameObjects {
    interface GameObjectFactory {
      driftless(x: number, y: number, effect: string | Effect, options?: EffectOptions): DriftlessEffect;
      driftlessLayer(options?: LayerOptions): DriftlessLayer;
    }
  }
}
/* eslint-enable @typescript-eslint/no-namespace */

type Placed = Phaser.GameObjects.Extern | Phaser.GameObjects.Container;

/** `game.cache.custom.driftless`. An effect is freed when it is removed from there, or with the game. */
function cacheOf(game: Phaser.Game): Phaser.Cache.BaseCache {
  const custom = game.cache.custom as unknown as Partial<Record<string, Phaser.Cache.BaseCache>>;
  if (custom.driftless) return custom.driftless;
  const cache = game.cache.addCustom("driftless");
  const effects = new Set<Effect>();
  cache.events.on(Phaser.Cache.Events.ADD, (_cache: unknown, _key: string, effect: Effect) =>
    effects.add(effect),
  );
  cache.events.on(Phaser.Cache.Events.REMOVE, (_cache: unknown, _key: string, effect: Effect) => {
    effects.delete(effect);
    effect.destroy();
  });
  game.events.once(Phaser.Core.Events.DESTROY, () => {
    for (const effect of effects) effect.destroy();
  });
  return cache;
}

function effectIn(scene: Phaser.Scene, effect: string | Effect): Effect {
  if (typeof effect !== "string") return effect;
  const cached = cacheOf(scene.game).get(effect) as Effect | undefined;
  if (!cached) throw new DriftlessError("load", `No effect has been loaded with the key "${effect}".`);
  return cached;
}

/** Those that play in place of a file that failed. They have none of its parameters and variants. */
const standIns = new WeakSet<Effect>();

class EffectFile extends Phaser.Loader.File {
  readonly #options?: LoadEffectOptions;

  constructor(loader: Phaser.Loader.LoaderPlugin, key: string, url: string, options?: LoadEffectOptions) {
    super(loader, { type: "driftless", cache: cacheOf(loader.systems.game), key, url });
    this.#options = options;
  }

  override load(): void {
    this.state = Phaser.Loader.FILE_LOADING;
    this.src = Phaser.Loader.GetURL(this, this.loader.baseURL);
    void this.#fetch().then((succeeded) => {
      this.state = Phaser.Loader.FILE_LOADED;
      this.loader.nextFile(this, succeeded);
    });
  }

  async #fetch(): Promise<boolean> {
    try {
      this.data = await loadEffect(this.src, this.#options);
      return true;
    } catch (error) {
      console.error(messageOf(error));
      this.data = error;
    }
    try {
      const empty = (await load()).parseEffect('{"format": "driftless-effect", "version": 1}');
      standIns.add(empty);
      (this.cache as Phaser.Cache.BaseCache).add(this.key, empty);
    } catch {
      // It was the runtime itself that failed, as has been reported.
    }
    return false;
  }
}

abstract class DriftlessObject extends Phaser.GameObjects.Extern {
  /** Multiplies the scene's time. 0 pauses, and so does `setActive(false)`. */
  timeScale = 1;

  /** Plays a frame of any length. The scene calls it, while the object is active. */
  abstract advance(seconds: number): void;

  override render(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    context: Phaser.Renderer.WebGL.DrawingContext,
    toPixels: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    const toClip = { a: 2 / context.width, b: 0, c: 0, d: -2 / context.height, tx: -1, ty: 1 };
    const tint = [16, 8, 0].map((shift) => (this.alpha * ((this.tintTopLeft >> shift) & 255)) / 255);
    context.beginDraw();
    rendererOf(renderer.gl, (free) => renderer.game.events.once(Phaser.Core.Events.DESTROY, free)).draw(
      this.source,
      product(toClip, toPixels, this.toLocalSpace()),
      [...tint, this.alpha],
    );
  }

  protected abstract readonly source: Instance | Scene;
  protected abstract toLocalSpace(): Matrix;

  /** The last step of a constructor. It plays after the scene's `update` and the physics have moved it. */
  protected start(): void {
    const { events } = this.scene.sys;
    const play = (_time: number, milliseconds: number): void => {
      if (this.active) this.advance((milliseconds / 1000) * this.timeScale);
    };
    events.on(Phaser.Scenes.Events.POST_UPDATE, play);
    this.once(Phaser.GameObjects.Events.DESTROY, () => {
      events.off(Phaser.Scenes.Events.POST_UPDATE, play);
      this.source.destroy();
    });
  }
}

/**
 * Plays an effect at its position. It emits `hit`, `death`, `arrival`, `merge` and `split` with an `EffectEvent`,
 * and `finish` when nothing is left.
 */
export class DriftlessEffect extends DriftlessObject {
  /** For parameters, colliders and all other inputs, in the pixels of its space. */
  readonly instance: Instance;
  protected readonly source: Instance;
  readonly #follower: Follower;
  readonly #autoDestroy: boolean;

  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    effect: string | Effect,
    options: EffectOptions = {},
  ) {
    super(scene);
    this.setPosition(x, y);
    const played = effectIn(scene, effect);
    const scratch = new Phaser.GameObjects.Components.TransformMatrix();
    const step = (node: Placed): [Matrix, Placed | null] => {
      const { a, b, c, d, tx, ty } = node.getLocalTransformMatrix(scratch);
      return [{ a, b, c, d, tx, ty }, node.parentContainer];
    };
    this.#follower = new Follower(played, standIns.has(played) ? {} : options, () => ({
      matrix: product(matrixUpTo<Placed>(this, options.space, step), this.#flips()),
      flipX: this.scaleX < 0 !== this.flipX,
    }));
    this.source = this.instance = this.#follower.instance;
    this.#autoDestroy = options.autoDestroy ?? false;
    this.start();
  }

  advance(seconds: number): void {
    const lives = (): boolean => !this.isDestroyed;
    if (!this.#follower.advance(seconds, this, lives)) return;
    this.emit("finish");
    if (this.#autoDestroy) this.destroy();
  }

  /** Plays it from the start, with the inputs that it has. */
  restart(): this {
    this.#follower.restart();
    return this;
  }

  /** Its next move is a jump, with nothing emitted on the way. */
  teleport(): this {
    this.#follower.teleport();
    return this;
  }

  protected toLocalSpace(): Matrix {
    return product(this.#flips(), this.#follower.toObject());
  }

  /** Phaser leaves these out of an object's matrices. */
  #flips(): Matrix {
    return { ...identity, a: this.flipX ? -1 : 1, d: this.flipY ? -1 : 1 };
  }
}

/** Fire effects on it and forget them. All are drawn at once, and it emits their events. */
export class DriftlessLayer extends DriftlessObject {
  /** In the layer's own pixels. */
  readonly effectScene: Scene;
  protected readonly source: Scene;
  readonly #options: LayerOptions;

  constructor(scene: Phaser.Scene, options: LayerOptions = {}) {
    super(scene);
    this.source = this.effectScene = createLayerScene(options);
    this.#options = options;
    this.start();
  }

  fire(effect: string | Effect, options: FireOptions = {}): Firing {
    return fireOnLayer(this.effectScene, this.#options, effectIn(this.scene, effect), options);
  }

  advance(seconds: number): void {
    advanceAndAnnounce(this.effectScene, seconds, this);
  }

  protected toLocalSpace(): Matrix {
    return identity;
  }
}

// Phaser copies what is registered when a scene starts, so this module is imported before the game is made.
Phaser.Loader.FileTypesManager.register(
  "driftless",
  function (this: Phaser.Loader.LoaderPlugin, key: string, url: string, options?: LoadEffectOptions) {
    this.addFile(new EffectFile(this, key, url, options));
    return this;
  },
);

Phaser.GameObjects.GameObjectFactory.register(
  "driftless",
  function (
    this: Phaser.GameObjects.GameObjectFactory,
    x: number,
    y: number,
    effect: string | Effect,
    options?: EffectOptions,
  ) {
    return this.existing(new DriftlessEffect(this.scene, x, y, effect, options));
  },
);

Phaser.GameObjects.GameObjectFactory.register(
  "driftlessLayer",
  function (this: Phaser.GameObjects.GameObjectFactory, options?: LayerOptions) {
    return this.existing(new DriftlessLayer(this.scene, options));
  },
);
