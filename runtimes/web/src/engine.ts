// What the objects of PixiJS and of Phaser have in common.

import { determinant, type Matrix, product, undoing } from "./affine.ts";
import { loaded } from "./driftless.ts";
import type { Effect, InstanceOptions } from "./effect.ts";
import { type EffectEvent, type EventKind, eventKinds } from "./events.ts";
import type { Instance, ParameterValue } from "./instance.ts";
import { Renderer } from "./renderer.ts";
import type { FireOptions, Firing, Scene } from "./scene.ts";
import type { Context } from "./shader.ts";
import type { Options, Transform } from "./values.ts";

export interface LayerOptions extends Omit<Options, "unitsPerMeter" | "yDown"> {
  /** By default the effect's own, and 100 for a layer. */
  pixelsPerMeter?: number;
}

export interface PlayOptions extends LayerOptions, Pick<InstanceOptions, "seed"> {
  variant?: string;
  parameters?: Record<string, ParameterValue>;
  /** Destroys the object once the effect has finished. */
  autoDestroy?: boolean;
}

/** An engine's object, as far as its events go. @internal */
export interface Announcer {
  listenerCount(name: string): number;
  emit(name: string, event?: EffectEvent): unknown;
}

/** Only the kinds that are listened to are recorded, so the others cost nothing. @internal */
export function advanceAndAnnounce(source: Instance | Scene, seconds: number, announcer: Announcer): void {
  const kinds: EventKind[] = eventKinds.filter((kind) => announcer.listenerCount(kind) > 0);
  source.filterEvents(kinds);
  source.advance(seconds);
  if (kinds.length > 0) for (const event of source.events()) announcer.emit(event.kind, event);
}

function inPixels(options: LayerOptions, pixelsPerMeter: number): Options {
  return {
    eventCapacity: 256,
    ...options,
    unitsPerMeter: options.pixelsPerMeter ?? pixelsPerMeter,
    yDown: true,
  };
}

/** Where an object lies in the space that its particles stay in. @internal */
export interface Place {
  matrix: Matrix;
  /** A mirrored matrix can be had by either flip, and the wrong one would glide through half a turn. */
  flipX: boolean;
}

/** Plays an effect where an engine's object is. @internal */
export class Follower {
  readonly instance: Instance;
  readonly #place: () => Place;
  #transform: Required<Transform> = { x: 0, y: 0, degrees: 0, scale: 1, flipX: false, flipY: false };
  #jumps = true;
  #finished = false;

  constructor(effect: Effect, options: PlayOptions, place: () => Place) {
    this.instance = effect.createInstance(inPixels(options, effect.pixelsPerMeter));
    this.#place = place;
    try {
      if (options.variant !== undefined) this.instance.setVariant(options.variant);
      for (const [name, value] of Object.entries(options.parameters ?? {})) this.instance.set(name, value);
    } catch (error) {
      this.instance.destroy();
      throw error;
    }
  }

  /** True in the frame in which the effect finishes. A listener may destroy the object, and `lives` says so. */
  advance(seconds: number, announcer: Announcer, lives: () => boolean): boolean {
    this.#follow(this.#jumps ? 0 : seconds);
    this.#jumps = false;
    advanceAndAnnounce(this.instance, seconds, announcer);
    if (!lives()) return false;
    const before = this.#finished;
    this.#finished = this.instance.summary().finished;
    return this.#finished && !before;
  }

  teleport(): void {
    this.#jumps = true;
  }

  restart(): void {
    this.#follow(0);
    this.instance.seek(0);
    this.#jumps = true;
    this.#finished = false;
  }

  /** From the particles' space to the object's. Whatever is drawn must first have been placed. */
  toObject(): Matrix {
    if (this.#jumps) this.#follow(0);
    return undoing(this.#present());
  }

  #follow(seconds: number): void {
    const next = this.#present();
    const last = this.#transform;
    const keys = ["x", "y", "degrees", "scale", "flipX", "flipY"] as const;
    if (keys.every((key) => next[key] === last[key])) return;
    this.instance.setTransform(next, seconds);
    this.#transform = next;
  }

  /** An instance has one scale. What an uneven one leaves over is applied when it is drawn. */
  #present(): Required<Transform> {
    const { matrix, flipX } = this.#place();
    const area = determinant(matrix);
    const sign = flipX ? -1 : 1;
    const angle = (Math.atan2(sign * matrix.b, sign * matrix.a) * 180) / Math.PI;
    return {
      x: matrix.tx,
      y: matrix.ty,
      degrees: angle + 360 * Math.round((this.#transform.degrees - angle) / 360),
      scale: Math.min(Math.max(Math.sqrt(Math.abs(area)), 1e-6), 1e6),
      flipX,
      flipY: area < 0 !== flipX,
    };
  }
}

/** From a node to its ancestor `space`, or without one to its parent. `step` gives that matrix and parent. @internal */
export function matrixUpTo<Node>(
  node: Node,
  space: object | undefined,
  step: (node: Node) => [Matrix, Node | null],
): Matrix {
  const [matrix, parent] = step(node);
  return parent && space && parent !== space ? product(matrixUpTo(parent, space, step), matrix) : matrix;
}

/** @internal */
export function createLayerScene(options: LayerOptions): Scene {
  return loaded().createScene(inPixels(options, 100));
}

/** At the size in pixels that its author saw, unless the layer has a scale of its own. @internal */
export function fireOnLayer(scene: Scene, layer: LayerOptions, effect: Effect, options: FireOptions): Firing {
  const scale =
    ((options.scale ?? 1) * (layer.pixelsPerMeter ?? effect.pixelsPerMeter)) / scene.unitsPerMeter;
  return scene.fire(effect, { ...options, scale });
}

const renderers = new WeakMap<Context, Renderer>();

/** Objects share a context's renderer. It stays between them, since its shader is slow to compile. @internal */
export function rendererOf(gl: Context, whenEngineEnds: (free: () => void) => void): Renderer {
  let renderer = renderers.get(gl);
  if (!renderer) {
    renderers.set(gl, (renderer = new Renderer(gl)));
    whenEngineEnds(() => {
      renderers.get(gl)?.destroy();
      renderers.delete(gl);
    });
  }
  return renderer;
}
