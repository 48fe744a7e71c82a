import "../src/element.ts";
import type { Effect, Parameter, ParameterValue, Point } from "../src/index.ts";
import { choices, make } from "./dom.ts";

const backgrounds = new Map([
  ["#0d0f16", "Night"],
  ["#3b4050", "Slate"],
  ["#8fb6e0", "Sky"],
  ["#5d9145", "Grass"],
  ["#f2efe8", "Paper"],
]);

/** What is shown, and with which inputs. */
export interface Showing {
  effect: Effect;
  /** As the element's attribute. */
  view: string | null;
  variant: string | null;
  values: Map<string, ParameterValue>;
}

export function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export function showOn(player: HTMLElementTagNameMap["driftless-effect"], showing: Showing): void {
  player.effect = showing.effect;
  setAttribute(player, "view", showing.view);
  setAttribute(player, "variant", showing.variant);
  for (const [name, value] of showing.values) player.set(name, value);
}

function hexOf(channels: readonly number[]): string {
  const digits = channels.slice(0, 3).map((channel) =>
    Math.round(255 * channel)
      .toString(16)
      .padStart(2, "0"),
  );
  return `#${digits.join("")}`;
}

function section(title: string, ...content: Node[]): HTMLElement[] {
  return content.length > 0 ? [make("section", {}, make("h3", {}, title), ...content)] : [];
}

/** One large effect, with its name, variants, parameters and backgrounds. It fires `input` and `background`. */
export class Viewer extends EventTarget {
  readonly element: HTMLElement;
  background: string;
  showing?: Showing;

  readonly #player = make("driftless-effect", { role: "img" });
  readonly #handles = make("div", { className: "handles" });
  readonly #problem = make("p", { className: "problem", role: "alert" });
  readonly #about = make("header");
  readonly #inputs = make("div", { className: "inputs" });
  /** Each point parameter's handle and place. */
  readonly #points = new Map<HTMLElement, Point>();

  constructor(background = "#0d0f16") {
    super();
    this.background = background;
    const player = this.#player;
    player.toggleAttribute("repeat", true);
    player.setAttribute("background", background);
    player.addEventListener("error", (event) => {
      this.report(event.message);
    });
    this.#makeDraggable(player, ({ x, y }) => player.instance?.move(x, y, player.paused ? 0 : 1 / 60));
    new ResizeObserver(this.#placeHandles.bind(this)).observe(player);

    const stage = make(
      "div",
      { className: "stage" },
      player,
      this.#handles,
      this.#transport(),
      this.#problem,
    );
    const panel = make("aside", {}, this.#about, this.#inputs, ...section("Background", this.#swatches()));
    this.element = make("div", { className: "viewer" }, stage, panel);
  }

  show(showing: Showing): void {
    const { effect, variant } = showing;
    this.showing = showing;
    this.report("");
    showOn(this.#player, showing);
    this.#player.ariaLabel = effect.name;
    this.#about.replaceChildren(make("h2", {}, effect.name || "Untitled"), make("p", {}, effect.description));

    this.#points.clear();
    const parameters = variant === null ? effect.parameters : effect.parametersOf(variant);
    this.#inputs.replaceChildren(
      ...section("Variant", ...this.#variants(showing)),
      ...section(
        "Parameters",
        ...parameters.map((parameter) => this.#row(parameter, showing.values.get(parameter.name))),
      ),
    );
    this.#handles.replaceChildren(...this.#points.keys());
    this.#placeHandles();
    this.dispatchEvent(new Event("input"));
  }

  report(problem: string): void {
    this.#problem.textContent = problem;
  }

  #transport(): HTMLElement {
    const player = this.#player;
    const toggle = (label: string, change: (on: boolean) => void): HTMLButtonElement => {
      const button = make("button", { ariaPressed: "false" }, label);
      button.onclick = () => {
        const on = button.ariaPressed !== "true";
        button.ariaPressed = String(on);
        change(on);
      };
      return button;
    };
    return make(
      "div",
      { className: "transport" },
      toggle("Pause", (on) => (player.paused = on)),
      toggle("Slow", (on) => {
        player.setAttribute("speed", on ? "0.2" : "1");
      }),
      make("button", { onclick: player.restart.bind(player) }, "Restart"),
      make("span", {}, "Drag to move it"),
    );
  }

  #swatches(): HTMLElement {
    const swatch = (color: string): HTMLButtonElement => {
      const name = backgrounds.get(color) ?? "The effect's own";
      const button = make("button", { className: "swatch", title: name, ariaLabel: name });
      button.style.background = color;
      return button;
    };
    return choices(
      "Background",
      [...new Set([this.background, ...backgrounds.keys()])],
      this.background,
      swatch,
      (color) => {
        this.background = color;
        this.#player.setAttribute("background", color);
        this.dispatchEvent(new Event("background"));
      },
    );
  }

  #variants(showing: Showing): HTMLElement[] {
    if (showing.effect.variants.length === 0) return [];
    const button = (name: string | null): HTMLButtonElement => make("button", {}, name ?? "original");
    return [
      choices("Variant", [null, ...showing.effect.variants], showing.variant, button, (variant) => {
        this.show({ ...showing, variant, values: new Map() });
        this.#inputs.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
      }),
    ];
  }

  #row(parameter: Parameter, given?: ParameterValue): HTMLElement {
    const row = (...content: Node[]): HTMLElement =>
      make("label", { className: "row" }, make("span", {}, parameter.name), ...content);
    const input = (
      properties: Partial<HTMLInputElement>,
      read: (input: HTMLInputElement) => ParameterValue,
    ): Node => {
      const element = make("input", properties);
      element.oninput = () => {
        this.#set(parameter.name, read(element));
      };
      return element;
    };
    switch (parameter.type) {
      case "number": {
        const value = (given ?? parameter.default) as number;
        const short = (number: number): string => String(Number(number.toPrecision(3)));
        const shown = make("output", {}, short(value));
        const range = {
          min: String(parameter.min),
          max: String(parameter.max),
          step: "any",
          value: String(value),
        };
        const slider = input({ type: "range", ...range }, ({ valueAsNumber }) => {
          shown.value = short(valueAsNumber);
          return valueAsNumber;
        });
        return make("label", { className: "row" }, make("span", {}, parameter.name), slider, shown);
      }
      case "color": {
        const channels = (given ?? parameter.default) as number[];
        const alpha = hexOf([channels[3] ?? 1]).slice(1);
        return row(input({ type: "color", value: hexOf(channels) }, ({ value }) => value + alpha));
      }
      case "switch":
        return row(
          input(
            { type: "checkbox", checked: (given ?? parameter.default) as boolean },
            ({ checked }) => checked,
          ),
        );
      case "point": {
        const handle = make("div", { className: "handle" }, make("span", {}, parameter.name));
        this.#points.set(handle, (given ?? parameter.default) as Point);
        this.#makeDraggable(handle, (point) => {
          this.#points.set(handle, point);
          this.#set(parameter.name, point);
          this.#placeHandles();
        });
        return row(make("small", {}, "Drag its ring"));
      }
    }
  }

  #set(name: string, value: ParameterValue): void {
    this.#player.set(name, value);
    this.showing?.values.set(name, value);
    this.dispatchEvent(new Event("input"));
  }

  #makeDraggable(element: HTMLElement, drag: (point: Point) => void): void {
    element.onpointerdown = ({ pointerId }) => {
      element.setPointerCapture(pointerId);
    };
    element.onpointermove = (event) => {
      if (!element.hasPointerCapture(event.pointerId)) return;
      drag(this.#player.pointAt(event));
      this.#player.redraw();
    };
  }

  /** One that lies outside the view waits at its edge. */
  #placeHandles(): void {
    const percent = (share: number): string => `${100 * Math.min(Math.max(share, 0.03), 0.97)}%`;
    for (const [handle, { x, y }] of this.#points) {
      const { minX, minY, maxX, maxY } = this.#player.view();
      handle.style.left = percent((x - minX) / (maxX - minX));
      handle.style.top = percent((maxY - y) / (maxY - minY));
    }
  }
}
