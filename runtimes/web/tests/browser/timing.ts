// One fountain of 10,000 particles that fall, shrink and fade, in Driftless and in Phaser's emitter.

import { load } from "driftless";
import { startPhaser } from "./rigs.ts";

const alive = 10_000;
const lifetime = 2;
const frame = 1000 / 60;

const fountain = {
  format: "driftless-effect",
  version: 1,
  emitters: [
    {
      name: "fountain",
      capacity: 1.1 * alive,
      lifetime,
      emission: { rate: alive / lifetime },
      motion: { speed: { min: 1, max: 3 }, direction: 90, spread: 60, acceleration: [0, -3] },
      look: {
        size: {
          start: 0.1,
          curve: [
            [0, 1],
            [1, 0.2],
          ],
        },
        opacity: {
          curve: [
            [0, 1],
            [1, 0],
          ],
        },
      },
    },
  ],
};

/** Milliseconds of each frame's work, round by round. The two take turns, so that they meet the same noise. */
export interface Timings {
  particles: { driftless: number; phaser: number };
  rounds: { driftless: number; phaserUpdate: number; phaserWithDrawData: number }[];
}

async function measure(): Promise<Timings> {
  const instance = (await load()).parseEffect(JSON.stringify(fountain)).createInstance();
  const { scene } = await startPhaser();
  const emitter = scene.add.particles(96, 96, "__WHITE", {
    lifespan: 1000 * lifetime,
    frequency: 0,
    quantity: Math.round(alive / lifetime / 60),
    speed: { min: 100, max: 300 },
    angle: { min: -120, max: -60 },
    gravityY: 300,
    scale: { start: 1, end: 0.2 },
    alpha: { start: 1, end: 0 },
  });
  // Phaser fills its vertex arrays as ever, but nothing is handed to WebGL, as nothing of ours is.
  const { game } = scene;
  const { gl } = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  for (const name of ["bufferSubData", "bufferData", "drawElements", "drawArrays", "clear"])
    Reflect.set(gl, name, () => undefined);

  /** The median frame, which leaves out interruptions and Phaser's garbage collections. */
  const time = (work: () => void): number => {
    const frames = Array.from({ length: 11 }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    });
    return frames.sort((a, b) => a - b)[frames.length >> 1] ?? NaN;
  };
  const round = (): Timings["rounds"][number] => ({
    driftless: time(() => {
      instance.advance(frame / 1000);
      instance.mesh(0.01);
    }),
    phaserUpdate: time(() => {
      emitter.preUpdate(0, frame);
    }),
    phaserWithDrawData: time(() => {
      game.step(0, frame);
    }),
  });
  const rounds = [];
  for (let count = 0; count < 60; count++) {
    rounds.push(round());
    await new Promise((resolve) => setTimeout(resolve));
  }
  const warmUp = 20;
  return {
    particles: { driftless: instance.summary().particles, phaser: emitter.getAliveParticleCount() },
    rounds: rounds.slice(warmUp),
  };
}

declare global {
  interface Window {
    measure: typeof measure;
  }
}
window.measure = measure;
