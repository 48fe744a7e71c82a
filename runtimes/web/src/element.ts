import { loadEffect, type LoadEffectOptions } from "./driftless.ts";
import type { Effect } from "./effect.ts";
import { DriftlessError, messageOf } from "./errors.ts";
import type { EffectEvent, EventKind } from "./events.ts";
import type { Instance, ParameterValue } from "./instance.ts";
import { type Actor, stage } from "./stage.ts";
import { type Bounds, channelsOf, type Options, type Point } from "./values.ts";

const css = `
:host { display: inline-block; position: relative; width: 300px; height: 300px; }
:host([hidden]) { display: none; }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; border-radius: inherit; }`;

/** Seconds between the end of an effect and its repeat. */
const rest = 0.5;
const largestSide = 4096;

function numbersIn(text: string): number[] {
  return text
    .trim()
    .split(/[\s,]+/)
    .map(Number);
}

// A server that renders a page imports this module too.
const Base = "HTMLElement" in globalThis ? HTMLElement : (EventTarget as typeof HTMLElement);

/**
 * `<driftless-effect src="fire.json">`. Its attributes are `src`, `seed`, `variant`, `view`, `background`, `speed`,
 * `paused` and `repeat`. It fires `load`, `error` and `finish`, and with `options.eventCapacity` the effect's events.
 */
export class DriftlessElement extends Base {
  static readonly observedAttributes = ["src", "seed", "variant", "view", "background", "paused", "repeat"];

  /** Read when it next loads an effect, or creates an instance. */
  options: Omit<Options, "unitsPerMeter" | "yDown"> & Pick<LoadEffectOptions, "loadImage"> = {};

  readonly #canvas = document.createElement("canvas");
  readonly #actor: Actor = { onFrame: (seconds) => this.#onFrame(seconds), redraw: this.redraw.bind(this) };
  readonly #values = new Map<string, ParameterValue>();
  readonly #resizes = new ResizeObserver(this.redraw.bind(this));
  readonly #scrolls = new IntersectionObserver((entries) => {
    this.#isOnScreen = entries.at(-1)?.isIntersecting ?? false;
    stage.requestFrame();
  });
  #given: Effect | null = null;
  #loaded: Effect | null = null;
  #loading?: AbortController;
  #instance: Instance | null = null;
  #isActive = false;
  #isOnScreen = false;
  #isDrawn = false;
  #hasFailed = false;
  #sinceFinish: number | null = null;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const style = new CSSStyleSheet();
    style.replaceSync(css);
    root.adoptedStyleSheets = [style];
    root.append(this.#canvas);
  }

  /** What it plays. One that you set takes the place of `src`, and stays yours to destroy. */
  get effect(): Effect | null {
    return this.#given ?? this.#loaded;
  }

  set effect(effect: Effect | null) {
    this.#given = effect;
    this.#values.clear();
    this.#reload();
  }

  /** For inputs and readouts, in meters with y up. Null while it has no effect or is not in the document. */
  get instance(): Instance | null {
    if (!this.#instance && this.effect && this.#isActive && !this.#hasFailed) {
      const { effect } = this;
      this.#guarded(() => {
        const seed = this.getAttribute("seed")?.trim();
        if (seed !== undefined && !/^-?\d+$/.test(seed)) this.#refuse("seed", "a whole number");
        this.#instance = effect.createInstance({
          ...this.options,
          seed: seed === undefined ? seed : BigInt(seed),
        });
        this.#applyInputs(this.#instance);
      });
    }
    return this.#instance;
  }

  get paused(): boolean {
    return this.hasAttribute("paused");
  }

  set paused(paused: boolean) {
    this.toggleAttribute("paused", paused);
  }

  /** Sets a parameter, also before the effect has loaded. The value holds through restarts and variants. */
  set(name: string, value: ParameterValue): void {
    this.#instance?.set(name, value);
    this.#values.set(name, value);
    this.redraw();
  }

  /** Plays it from the start, with the inputs that it has. */
  restart(): void {
    this.#instance?.seek(0);
    this.#sinceFinish = null;
    this.redraw();
  }

  /** After you have changed the instance of a paused element. */
  redraw(): void {
    this.#isDrawn = false;
    stage.requestFrame();
  }

  /** The part of the world that it shows: the attribute `view` or the effect's showcase, widened to its shape. */
  view(): Bounds {
    const { minX, minY, maxX, maxY } = this.#wantedView();
    const width = Math.max(this.clientWidth, 1);
    const height = Math.max(this.clientHeight, 1);
    const half = Math.max((maxX - minX) / width, (maxY - minY) / height) / 2;
    const x = (minX + maxX) / 2;
    const y = (minY + maxY) / 2;
    return {
      minX: x - half * width,
      minY: y - half * height,
      maxX: x + half * width,
      maxY: y + half * height,
    };
  }

  /** The point of the world under a pointer. */
  pointAt({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Point {
    const { left, bottom, width, height } = this.#canvas.getBoundingClientRect();
    const { minX, minY, maxX, maxY } = this.view();
    return {
      x: minX + ((maxX - minX) * (clientX - left)) / width,
      y: minY + ((maxY - minY) * (bottom - clientY)) / height,
    };
  }

  /** @internal */
  connectedCallback(): void {
    if (this.#isActive) return;
    this.#isActive = true;
    this.#resizes.observe(this);
    this.#scrolls.observe(this);
    stage.enter(this.#actor);
    this.#reload();
  }

  /** @internal */
  disconnectedCallback(): void {
    // One that is only moved within the document plays on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#isActive = false;
      this.#resizes.disconnect();
      this.#scrolls.disconnect();
      stage.leave(this.#actor);
      this.#reload();
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === "src" && before !== null) this.#values.clear();
    if (name === "src") this.#reload();
    else if (name === "seed" || this.#hasFailed) this.#dropInstance();
    else if (name === "variant")
      this.#guarded(() => {
        if (this.#instance) this.#applyInputs(this.#instance);
      });
    this.redraw();
  }

  #reload(): void {
    this.#loading?.abort();
    this.#dropInstance();
    this.#loaded?.destroy();
    this.#loaded = null;
    this.#canvas.width = 0;
    const src = this.getAttribute("src");
    if (!this.#isActive || this.#given || !src) return;
    const { signal } = (this.#loading = new AbortController());
    loadEffect(src, { loadImage: this.options.loadImage, signal }).then(
      (effect) => {
        if (signal.aborted) {
          effect.destroy();
          return;
        }
        this.#loaded = effect;
        this.redraw();
        this.dispatchEvent(new Event("load"));
      },
      (error: unknown) => {
        if (!signal.aborted) this.#fail(error);
      },
    );
  }

  #dropInstance(): void {
    this.#instance?.destroy();
    this.#instance = null;
    this.#hasFailed = false;
    this.#sinceFinish = null;
    this.redraw();
  }

  #applyInputs(instance: Instance): void {
    instance.setVariant(this.getAttribute("variant"));
    for (const [name, value] of this.#values) instance.set(name, value);
  }

  #onFrame(seconds: number): boolean {
    const instance = this.#isOnScreen ? this.instance : null;
    if (!instance || this.#hasFailed) return false;
    const plays = !this.paused;
    this.#guarded(() => {
      if (plays) this.#advance(instance, seconds);
      // A listener may have changed the effect.
      if (instance === this.#instance && !this.#isDrawn) this.#draw(instance);
    });
    return plays;
  }

  #advance(instance: Instance, seconds: number): void {
    if (this.#sinceFinish !== null && instance.summary().finished) {
      this.#sinceFinish += seconds;
      if (this.#sinceFinish > rest && this.hasAttribute("repeat")) this.restart();
      return;
    }
    const speed = Number(this.getAttribute("speed") ?? 1);
    if (!(speed >= 0)) this.#refuse("speed", "a number from 0 on");
    instance.advance(seconds * speed);
    const { finished } = instance.summary();
    this.#isDrawn = false;
    this.#sinceFinish = finished ? 0 : null;
    const events = this.options.eventCapacity ? instance.events() : [];
    for (const detail of events) this.dispatchEvent(new CustomEvent(detail.kind, { detail }));
    if (finished) this.dispatchEvent(new Event("finish"));
  }

  #draw(instance: Instance): void {
    const canvas = this.#canvas;
    const scale = Math.min(devicePixelRatio, largestSide / Math.max(this.clientWidth, this.clientHeight));
    const width = Math.round(this.clientWidth * scale);
    const height = Math.round(this.clientHeight * scale);
    const target = canvas.getContext("2d");
    if (!target || !(width > 0 && height > 0)) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [red = 0, green = 0, blue = 0, alpha = 0] = channelsOf(
      this.getAttribute("background") ?? "#00000000",
    );
    stage.paint(target, instance, this.view(), [red * alpha, green * alpha, blue * alpha, alpha]);
    this.#isDrawn = true;
  }

  #wantedView(): Bounds {
    const text = this.getAttribute("view");
    if (text === null) return this.effect?.showcase() ?? { minX: -1, minY: -1, maxX: 1, maxY: 1 };
    const [minX = NaN, minY = NaN, maxX = NaN, maxY = NaN] = numbersIn(text);
    if (!(minX < maxX && minY < maxY)) this.#refuse("view", "the least x and y, then the greatest");
    return { minX, minY, maxX, maxY };
  }

  #refuse(attribute: string, rule: string): never {
    const value = this.getAttribute(attribute) ?? "";
    throw new DriftlessError(
      "argument",
      `The attribute \`${attribute}\` must be ${rule}, and is "${value}".`,
    );
  }

  /** One element's fault must not stop the others, nor be reported with every frame. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.#hasFailed = true;
    const message = messageOf(error);
    if (this.dispatchEvent(new ErrorEvent("error", { error, message, cancelable: true })))
      console.error(message);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "driftless-effect": DriftlessElement;
  }
}

/** What the element fires for each of the effect's events. */
export type ElementEvent = CustomEvent<EffectEvent> & { type: EventKind };

if ("customElements" in globalThis && !customElements.get("driftless-effect")) {
  customElements.define("driftless-effect", DriftlessElement);
}
