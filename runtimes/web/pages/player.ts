// The script of an exported page.

import { messageOf } from "../src/errors.ts";
import { decodeImage, type Parameter, type ParameterValue } from "../src/index.ts";
import { byId, bytesOf, loadEmbeddedRuntime } from "./dom.ts";
import { Viewer } from "./viewer.ts";

/** What core/exchange/export/web_page.cpp writes. */
interface PageData {
  effect: string;
  /** PNG files in base64, by their path. */
  images: Record<string, string>;
  values: { name: string; parts: number[] }[];
  view?: number[];
  background?: string;
  variant?: string;
}

function valueOf(parameter: Parameter | undefined, parts: number[]): ParameterValue {
  const [x = 0, y = 0] = parts;
  return { number: x, switch: x !== 0, point: { x, y }, color: parts }[parameter?.type ?? "number"];
}

async function play(viewer: Viewer, data: PageData): Promise<void> {
  const effect = (await loadEmbeddedRuntime()).parseEffect(data.effect);
  for (const [path, png] of Object.entries(data.images)) {
    effect.setImage(path, await decodeImage(new Blob([bytesOf(png)])));
  }
  const values = data.values.map(
    ({ name, parts }) =>
      [
        name,
        valueOf(
          effect.parameters.find((own) => own.name === name),
          parts,
        ),
      ] as const,
  );
  viewer.show({
    effect,
    view: data.view?.join() ?? null,
    variant: data.variant ?? null,
    values: new Map(values),
  });
}

const data = JSON.parse(byId("effect").textContent) as PageData;
const viewer = new Viewer(data.background);
viewer.element.querySelector("aside")?.append(byId("credit"));
byId("page").append(viewer.element);
play(viewer, data).catch((error: unknown) => {
  viewer.report(messageOf(error));
});
