// `./run web bench`

import type { Timings } from "./browser/timing.ts";
import { closeChromium, visitWith } from "./chromium.ts";

const { particles, rounds } = await visitWith("timing.ts", ({ page }) =>
  page.evaluate(() => window.measure()),
);
await closeChromium();

function median(key: keyof Timings["rounds"][number]): number {
  return rounds.map((round) => round[key]).sort((a, b) => a - b)[rounds.length >> 1] ?? NaN;
}

const row = (key: keyof Timings["rounds"][number], count: number): object => ({
  particles: count,
  "ms a frame": Number(median(key).toFixed(3)),
  "ours over this": Number((median("driftless") / median(key)).toFixed(3)),
});
console.table({
  "Driftless, with its draw data": row("driftless", particles.driftless),
  "Phaser's emitter, update only": row("phaserUpdate", particles.phaser),
  "Phaser's emitter, with its draw data": row("phaserWithDrawData", particles.phaser),
});
