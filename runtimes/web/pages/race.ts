import { make } from "./dom.ts";
import { type Showing, showOn } from "./viewer.ts";

const rates = [15, 60, 144];
/** A frame of each rate ends at every third of a second. */
const meetingsPerSecond = 3;

class Lane {
  readonly player = make("driftless-effect", { paused: true });
  readonly hash = make("code");
  readonly element: HTMLElement;
  readonly #rate: number;
  #frames = 0;

  constructor(rate: number) {
    this.#rate = rate;
    const caption = make("figcaption", {}, make("b", {}, `${rate} fps`), this.hash);
    this.element = make("figure", {}, this.player, caption);
  }

  start(showing: Showing): void {
    showOn(this.player, showing);
    this.#frames = 0;
    this.hash.textContent = "";
  }

  playTo(meetings: number): void {
    const framesPerMeeting = this.#rate / meetingsPerSecond;
    const { instance } = this.player;
    while (instance && this.#frames + 1 <= meetings * framesPerMeeting) {
      instance.advance(1 / this.#rate);
      if (++this.#frames % framesPerMeeting === 0) this.hash.textContent = instance.hash();
      this.player.redraw();
    }
  }
}

/** Three instances of one effect, each played at its own frame rate, with the hashes of their states. */
export class Race {
  readonly #lanes = rates.map((rate) => new Lane(rate));
  readonly #verdict: HTMLElement;
  #showing?: Showing;
  #meetings = 0;
  #finishedAt?: number;
  #lastTime = 0;
  #isOnScreen = false;

  constructor(lanes: HTMLElement, verdict: HTMLElement) {
    this.#verdict = verdict;
    lanes.append(...this.#lanes.map((lane) => lane.element));
    new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting ?? false;
    }).observe(lanes);
    requestAnimationFrame(this.#onFrame);
  }

  start(showing: Showing): void {
    this.#showing = showing;
    this.#meetings = 0;
    this.#finishedAt = undefined;
    this.#verdict.textContent = "";
    for (const lane of this.#lanes) lane.start(showing);
  }

  readonly #onFrame = (time: number): void => {
    requestAnimationFrame(this.#onFrame);
    const seconds = Math.min((time - this.#lastTime) / 1000, 0.1);
    this.#lastTime = time;
    if (!this.#showing || !this.#isOnScreen) return;
    if (!this.#lanes.every((lane) => lane.player.instance)) return;
    this.#meetings += seconds * meetingsPerSecond;
    for (const lane of this.#lanes) lane.playTo(this.#meetings);
    if (this.#meetings >= 1) {
      const agree = new Set(this.#lanes.map((lane) => lane.hash.textContent)).size === 1;
      const met = (Math.floor(this.#meetings) / meetingsPerSecond).toFixed(2);
      this.#verdict.textContent = `${agree ? "Identical" : "Different"} at ${met} s`;
      this.#verdict.dataset.agree = String(agree);
    }
    if (this.#lanes[0]?.player.instance?.summary().finished) this.#finishedAt ??= this.#meetings;
    if (this.#finishedAt !== undefined && this.#meetings > this.#finishedAt + 2) this.start(this.#showing);
  };
}
