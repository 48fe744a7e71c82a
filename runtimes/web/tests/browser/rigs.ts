// Each way to draw, behind one interface. A rig draws only when asked to.

import { type Bounds, type Instance, loadEffect, Renderer } from "driftless";
import "driftless/element";

export const side = 192;
export const background = "#30405a";

export interface Shown {
  instance: Instance;
  advance(seconds: number): void;
  /** With its effect. */
  destroy(): Promise<void> | void;
}

export interface Rig {
  /** The view is square. */
  show(file: string, view: Bounds): Promise<Shown>;
  /** Draws a frame, and reads it back. */
  pixels(): Promise<Uint8ClampedArray>;
}

export async function nextFrames(count = 2): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

export function pixelsOf(picture: CanvasImageSource | null | undefined): Uint8ClampedArray {
  const context = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  if (!context || !picture) throw new Error("There is no picture.");
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, side, side).data;
}

function inPixels({ minX, maxX, maxY }: Bounds): { x: number; y: number; pixelsPerMeter: number } {
  const pixelsPerMeter = side / (maxX - minX);
  return { x: -minX * pixelsPerMeter, y: maxY * pixelsPerMeter, pixelsPerMeter };
}

function webGlRig(): Rig {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const gl = canvas.getContext("webgl2", { antialias: false });
  const renderer = new Renderer(gl);
  const shown = new Map<Instance, Bounds>();
  return {
    async show(file, view) {
      const instance = (await loadEffect(file)).createInstance();
      shown.set(instance, view);
      const destroy = (): void => {
        shown.delete(instance);
        instance.effect.destroy();
        instance.destroy();
      };
      return { instance, advance: instance.advance.bind(instance), destroy };
    },
    pixels() {
      gl?.clearColor(0x30 / 255, 0x40 / 255, 0x5a / 255, 1);
      gl?.clear(gl.COLOR_BUFFER_BIT);
      for (const [instance, view] of shown) renderer.draw(instance, view);
      return Promise.resolve(pixelsOf(canvas));
    },
  };
}

function elementRig(): Rig {
  const element = document.createElement("driftless-effect");
  element.style.width = element.style.height = `${side}px`;
  element.paused = true;
  element.setAttribute("background", background);
  return {
    async show(file, { minX, minY, maxX, maxY }) {
      element.setAttribute("view", [minX, minY, maxX, maxY].join());
      element.setAttribute("src", file);
      document.body.append(element);
      await new Promise((resolve, reject) => Object.assign(element, { onload: resolve, onerror: reject }));
      const instance = element.instance as Instance;
      return {
        instance,
        advance(seconds) {
          instance.advance(seconds);
          element.redraw();
        },
        destroy() {
          element.removeAttribute("src");
        },
      };
    },
    async pixels() {
      await nextFrames(3);
      return pixelsOf(element.shadowRoot?.querySelector("canvas"));
    },
  };
}

export async function startPixi(): Promise<import("pixi.js").Application> {
  const app = new (await import("pixi.js")).Application();
  await app.init({ width: side, height: side, background, autoStart: false });
  return app;
}

async function pixiRig(): Promise<Rig> {
  const { Container } = await import("pixi.js");
  const { DriftlessEffect } = await import("driftless/pixi");
  const app = await startPixi();
  const world = app.stage.addChild(new Container());
  return {
    async show(file, view) {
      const { x, y, pixelsPerMeter } = inPixels(view);
      const effect = await loadEffect(file);
      const object = world.addChild(new DriftlessEffect(effect, { pixelsPerMeter, ticker: null }));
      world.position.set(x, y);
      effect.destroy();
      return {
        instance: object.instance,
        advance: object.advance.bind(object),
        destroy: object.destroy.bind(object),
      };
    },
    pixels() {
      app.render();
      return Promise.resolve(pixelsOf(app.canvas));
    },
  };
}

export interface PhaserStage {
  scene: Phaser.Scene;
  load: (file: string) => Promise<void>;
  /** One step of the game's loop. */
  step: (milliseconds?: number) => Uint8ClampedArray;
}

export async function startPhaser(): Promise<PhaserStage> {
  const { default: Phaser } = await import("phaser");
  await import("driftless/phaser");
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    function create(this: Phaser.Scene): void {
      resolve(this);
    }
    const size = { width: side, height: side };
    const quiet = { banner: false, audio: { noAudio: true } };
    new Phaser.Game({
      type: Phaser.WEBGL,
      ...size,
      ...quiet,
      backgroundColor: background,
      scene: { create },
    });
  });
  await nextFrames();
  const { game } = scene;
  game.loop.stop();
  return {
    scene,
    load: (file) =>
      new Promise((resolve) => {
        scene.load
          .driftless(file, file)
          .once("complete", () => {
            resolve();
          })
          .start();
      }),
    step(milliseconds = 0) {
      game.step(0, milliseconds);
      return pixelsOf(game.canvas);
    },
  };
}

async function phaserRig(): Promise<Rig> {
  const { scene, load, step } = await startPhaser();
  return {
    async show(file, view) {
      const { x, y, pixelsPerMeter } = inPixels(view);
      await load(file);
      const object = scene.add.driftless(0, 0, file, { pixelsPerMeter });
      scene.cameras.main.setScroll(-x, -y);
      const destroy = (): void => {
        object.destroy();
        (scene.cache.custom as unknown as { driftless: Phaser.Cache.BaseCache }).driftless.remove(file);
      };
      return { instance: object.instance, advance: object.advance.bind(object), destroy };
    },
    pixels: () => Promise.resolve(step()),
  };
}

export const rigs = { webgl: webGlRig, element: elementRig, pixi: pixiRig, phaser: phaserRig };
export type RigName = keyof typeof rigs;
