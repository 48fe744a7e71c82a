// What a game does with the objects of PixiJS and of Phaser.

import { type EffectEvent, type Instance, loadEffect } from "driftless";
import { pixelsOf, side, startPhaser, startPixi } from "./rigs.ts";

type Engine = "pixi" | "phaser";

/** As much as the two engines' objects have in common. */
interface Thing {
  x: number;
  alpha: number;
  tint: number;
  timeScale: number;
  instance: Instance;
  teleport(): unknown;
  on(name: "hit", listener: (event: EffectEvent) => void): unknown;
  on(name: "finish", listener: () => void): unknown;
}

interface Game {
  /** Drops at (0, 20), inside a ship at (40, 0), whose particles stay in the world. */
  thing: Thing;
  ship: { x: number };
  fire(x: number, y: number): void;
  /** Draws the effect through a filter that changes nothing. */
  filter(): void;
  /** Hides all of the effect from x = 70 on. */
  mask(): void;
  isDestroyed(): boolean;
  /** Plays and draws a frame, with a green square drawn before the effects and another after. */
  step(milliseconds: number): Uint8ClampedArray;
}

const options = { colliderCapacity: 1, autoDestroy: true, parameters: { power: 2 } };

async function pixiGame(): Promise<Game> {
  const { AlphaFilter, Container, Graphics, Ticker } = await import("pixi.js");
  const { DriftlessEffect, DriftlessLayer } = await import("driftless/pixi");
  const app = await startPixi();
  const effect = await loadEffect("drops.json");
  const ticker = new Ticker();
  const square = (x: number): unknown => app.stage.addChild(new Graphics().rect(x, 0, 8, 8).fill(0x00ff00));
  square(0);
  const ship = app.stage.addChild(new Container({ x: 40 }));
  const thing = ship.addChild(new DriftlessEffect(effect, { ...options, y: 20, ticker, space: app.stage }));
  const layer = app.stage.addChild(new DriftlessLayer({ ticker }));
  square(side - 8);
  let now = (ticker.lastTime = 0);
  return {
    thing,
    ship,
    fire: (x, y) => layer.fire(effect, { x, y }),
    filter: () => (thing.filters = [new AlphaFilter()]),
    mask: () => (ship.mask = app.stage.addChild(new Graphics().rect(0, 0, 70, side).fill())),
    isDestroyed: () => thing.destroyed,
    step(milliseconds) {
      ticker.update((now += milliseconds));
      app.render();
      return pixelsOf(app.canvas);
    },
  };
}

async function phaserGame(): Promise<Game> {
  const { scene, load, step } = await startPhaser();
  await load("drops.json");
  scene.add.rectangle(4, 4, 8, 8, 0x00ff00);
  const thing = scene.add.driftless(0, 20, "drops.json", { ...options, space: scene });
  const ship = scene.add.container(40, 0, thing);
  const layer = scene.add.driftlessLayer();
  scene.add.rectangle(side - 4, 4, 8, 8, 0x00ff00);
  return {
    thing,
    ship,
    fire: (x, y) => layer.fire("drops.json", { x, y }),
    filter: () => scene.cameras.main.filters.internal.addColorMatrix(),
    mask() {
      const shape = scene.make.graphics().fillStyle(0xffffff).fillRect(0, 0, 70, side);
      thing.enableFilters().filters?.external.addMask(shape);
    },
    isDestroyed: () => thing.isDestroyed,
    step,
  };
}

function colorAt(pixels: Uint8ClampedArray, x: number, y: number): number[] {
  const at = 4 * (Math.round(y) * side + Math.round(x));
  return [...pixels.subarray(at, at + 3)];
}

const objects = {
  async play(engine: Engine) {
    const game = await (engine === "pixi" ? pixiGame() : phaserGame());
    const { thing, ship } = game;
    const hits: number[][] = [];
    let finishes = 0;
    thing.on("hit", ({ x, y }) => hits.push([Math.round(x), Math.round(y)]));
    thing.on("finish", () => finishes++);
    thing.instance.setColliders([{ type: "plane", x: 0, y: 150, normal: { x: 0, y: -1 } }]);
    const steps = (count: number): Uint8ClampedArray[] => Array.from({ length: count }, () => game.step(50));
    const columns = (): number[] => [
      ...new Set(thing.instance.particles("drops").map(({ x }) => Math.round(x))),
    ];

    game.fire(160, 20);
    steps(4);
    ship.x = 100;
    thing.teleport();
    steps(2);
    const afterJump = columns();
    thing.timeScale = 0;
    const still = game.step(50);
    const { time, particles } = thing.instance.summary();
    const probe = (pixels: Uint8ClampedArray): number[] => colorAt(pixels, 40, 60);
    const colors = {
      trail: probe(still),
      emitter: colorAt(still, 100, 28),
      fired: colorAt(still, 160, 50),
      between: colorAt(still, 70, 60),
      squares: [colorAt(still, 4, 4), colorAt(still, side - 4, 4)],
    };
    thing.alpha = 0.1;
    const faded = probe(game.step(50));
    thing.alpha = 1;
    thing.tint = 0x00ffff;
    const tinted = probe(game.step(50));
    thing.tint = 0xffffff;
    game.filter();
    const filtered = probe(game.step(50));
    game.mask();
    const cut = game.step(50);
    const masked = { inside: probe(cut), outside: colorAt(cut, 100, 28) };

    thing.timeScale = 1;
    thing.x = 20;
    steps(1);
    const glided = columns().some((x) => x > 100 && x < 120);
    steps(40);
    return {
      afterJump,
      time,
      particles,
      colors,
      faded,
      tinted,
      masked,
      filtered,
      glided,
      hit: hits[0],
      finishes,
      destroyed: game.isDestroyed(),
    };
  },

  /** The keys of the files that failed, and whether the game then still draws. */
  async loadInPhaser(files: string[]): Promise<{ failed: string[]; square: number[] }> {
    const { scene, load, step } = await startPhaser();
    const failed: string[] = [];
    scene.load.on("loaderror", ({ key }: { key: string }) => failed.push(key));
    for (const file of files) {
      await load(file);
      scene.add.driftless(0, 0, file, { variant: "red" }).setScale(2);
    }
    scene.add.rectangle(4, 4, 8, 8, 0x00ff00);
    return { failed, square: colorAt(step(16), 4, 4) };
  },
};

declare global {
  interface Window {
    objects: typeof objects;
  }
}
window.objects = objects;
