import { messageOf } from "../src/errors.ts";
import { decodeImage, type Driftless, type Effect } from "../src/index.ts";
import { byId, choices, loadEmbeddedRuntime, make } from "./dom.ts";
import { Race } from "./race.ts";
import { Viewer } from "./viewer.ts";

/** What tools/build.ts puts into the page. */
export interface Preset {
  id: string;
  name: string;
  category: string;
  view: string;
  text: string;
}

const presets = JSON.parse(byId("presets").textContent) as Preset[];
const viewer = new Viewer();
const race = new Race(byId("lanes"), byId("verdict"));
const effects = new Map<Preset, Effect>();
/** Painting an effect's sprites takes a while, so each frame takes one card. */
let parsing = Promise.resolve();
let dropped: Effect | undefined;

function effectOf(driftless: Driftless, preset: Preset): Effect {
  const effect = effects.get(preset) ?? driftless.parseEffect(preset.text);
  effects.set(preset, effect);
  return effect;
}

function show(effect: Effect, view: string | null): void {
  viewer.show({ effect, view, variant: null, values: new Map() });
}

function showNamedPreset(driftless: Driftless): void {
  const named = (id: string): Preset | undefined => presets.find((preset) => preset.id === id);
  const preset = named(location.hash.slice(1)) ?? named("portal") ?? presets[0];
  if (preset) show(effectOf(driftless, preset), preset.view);
}

function cardOf(driftless: Driftless, preset: Preset): HTMLElement {
  const player = make("driftless-effect");
  player.setAttribute("view", preset.view);
  player.toggleAttribute("repeat", true);
  const card = make("a", { className: "card", href: `#${preset.id}` }, player, make("span", {}, preset.name));
  card.onclick = (event) => {
    event.preventDefault();
    history.replaceState(null, "", `#${preset.id}`);
    showNamedPreset(driftless);
    viewer.element.scrollIntoView({ behavior: "smooth", block: "center" });
  };
  // Only what has been scrolled to is parsed.
  const firstSight = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    firstSight.disconnect();
    parsing = parsing.then(async () => {
      await new Promise(requestAnimationFrame);
      player.effect = effectOf(driftless, preset);
    });
  });
  firstSight.observe(card);
  return card;
}

function fillGrid(driftless: Driftless): void {
  const cards = presets.map((preset) => ({ preset, card: cardOf(driftless, preset) }));
  const categories = [...new Set(presets.map((preset) => preset.category))].filter(Boolean).sort();
  const filter = choices(
    "Category",
    [null, ...categories],
    null,
    (name) => make("button", {}, name ?? "All"),
    (name) => {
      for (const { preset, card } of cards) card.hidden = name !== null && preset.category !== name;
    },
  );
  byId("count").textContent = `${presets.length} presets`;
  byId("filter").append(filter);
  byId("grid").append(...cards.map(({ card }) => card));
}

/** An effect's images are looked for among the files that came with it, and nowhere else. */
async function openFiles(driftless: Driftless, files: File[]): Promise<void> {
  const file = files.find(({ name }) => /\.json$/i.test(name)) ?? files[0];
  if (!file) return;
  let effect: Effect;
  try {
    effect = driftless.parseEffect(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    viewer.report(`${file.name} cannot be played.\n${messageOf(error)}`);
    return;
  }
  const lacking: string[] = [];
  for (const path of effect.imagePaths) {
    const image = files.find(({ name }) => name === path.split("/").at(-1));
    const pixels = image && (await decodeImage(image).catch(() => undefined));
    if (pixels) effect.setImage(path, pixels);
    else lacking.push(path);
  }
  show(effect, null);
  dropped?.destroy();
  dropped = effect;
  if (lacking.length > 0) viewer.report(`Drop it together with its images: ${lacking.join(", ")}`);
}

function acceptFiles(driftless: Driftless): void {
  const picker = byId("picker") as HTMLInputElement;
  const open = (files?: FileList | null): void => void openFiles(driftless, [...(files ?? [])]);
  picker.onchange = () => {
    open(picker.files);
    picker.value = "";
  };
  const onDrag = (event: DragEvent): void => {
    event.preventDefault();
    byId("drop").classList.toggle("active", event.type === "dragover");
    if (event.type !== "drop") return;
    open(event.dataTransfer?.files);
    scrollTo({ top: 0 });
  };
  document.ondragover = document.ondragleave = document.ondrop = onDrag;
}

function paintBackgrounds(): void {
  for (const player of document.querySelectorAll("driftless-effect"))
    player.setAttribute("background", viewer.background);
}

byId("showcase").append(viewer.element);
viewer.addEventListener("background", paintBackgrounds);
viewer.addEventListener("input", () => {
  if (viewer.showing) race.start(viewer.showing);
});
loadEmbeddedRuntime().then(
  (driftless) => {
    fillGrid(driftless);
    paintBackgrounds();
    acceptFiles(driftless);
    showNamedPreset(driftless);
    window.onhashchange = showNamedPreset.bind(undefined, driftless);
  },
  (error: unknown) => {
    viewer.report(messageOf(error));
  },
);
