import { type Driftless, load } from "../src/index.ts";

/** Strings become text nodes, so nothing from an effect is ever read as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** Buttons of which one is pressed. */
export function choices<T>(
  label: string,
  values: readonly T[],
  chosen: T,
  button: (value: T) => HTMLButtonElement,
  choose: (value: T) => void,
): HTMLElement {
  const buttons = values.map((value) =>
    Object.assign(button(value), {
      ariaPressed: String(value === chosen),
      onclick({ currentTarget }: MouseEvent) {
        for (const other of buttons) other.ariaPressed = String(other === currentTarget);
        choose(value);
      },
    }),
  );
  return make("div", { className: "choices", role: "group", ariaLabel: label }, ...buttons);
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** A page holds the runtime gzipped, so that it works as a single file. */
export async function loadEmbeddedRuntime(): Promise<Driftless> {
  const packed = new Blob([bytesOf(byId("runtime").textContent)]).stream();
  return load({
    wasm: await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  });
}
