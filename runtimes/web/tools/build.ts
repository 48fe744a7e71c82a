// Makes the package, the gallery and the player from build-web/wasm/driftless.wasm. `./run web` calls it.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Preset } from "../pages/gallery.ts";
import { load } from "../src/index.ts";
import { output, presetFolder, root, web } from "./paths.ts";

const wasm = readFileSync(join(output, "wasm/driftless.wasm"));
const packedWasm = gzipSync(wasm, { level: 9 });
const driftless = await load({ wasm });

function makePackage(): string {
  const folder = join(output, "package");
  rmSync(folder, { recursive: true, force: true });
  execFileSync("npx", ["tsc", "-p", "tsconfig.package.json", "--outDir", join(folder, "dist")], {
    cwd: web,
    stdio: "inherit",
  });
  // Browsers may get the modules as they are, so only the declarations keep their comments.
  for (const name of readdirSync(join(folder, "dist")).filter((file) => file.endsWith(".js"))) {
    const file = join(folder, "dist", name);
    writeFileSync(file, readFileSync(file, "utf8").replace(/^ *(\/\*\*[^]*?\*\/|\/\/.*)\n/gm, ""));
  }
  writeFileSync(join(folder, "dist/driftless.wasm"), wasm);
  copyFileSync(join(root, "docs/web.md"), join(folder, "README.md"));
  const manifest = JSON.parse(readFileSync(join(web, "package.json"), "utf8")) as object;
  const published = {
    ...manifest,
    version: driftless.version,
    private: undefined,
    scripts: undefined,
    devDependencies: undefined,
  };
  writeFileSync(join(folder, "package.json"), JSON.stringify(published, null, 2));
  const name = execFileSync("npm", ["pack", "--silent", "--pack-destination", output], {
    cwd: folder,
    encoding: "utf8",
  });
  return join(output, name.trim());
}

function bundled(file: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [join(web, "pages", file)],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    // A page gives the runtime as bytes, so the address of the module is never asked for.
    define: { "import.meta.url": "location.href" },
  });
  return outputFiles.map(({ text }) => text.trim()).join("");
}

/** The page may run its own script and nothing else, and may fetch nothing. Blanks without a value stay. */
function makePage(name: string, style: string, more: Record<string, string> = {}): string {
  const script = bundled(`${name}.ts`);
  const hash = createHash("sha256").update(script).digest("base64");
  const icon = readFileSync(join(root, "resources/icons/driftless.svg")).toString("base64");
  const values: Record<string, string> = {
    policy: `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:`,
    icon: `data:image/svg+xml;base64,${icon}`,
    style: bundled(style),
    runtime: packedWasm.toString("base64"),
    script: `<script>${script}</script>`,
    ...more,
  };
  const file = join(output, `${name}.html`);
  const template = readFileSync(join(web, "pages", `${name}.html`), "utf8");
  writeFileSync(
    file,
    template.replace(/\{\{(\w+)\}\}/g, (blank, key: string) => values[key] ?? blank),
  );
  return file;
}

function readPreset(file: string): Preset {
  const definition = JSON.parse(readFileSync(join(presetFolder, file), "utf8")) as { category?: string };
  const text = JSON.stringify(definition);
  const effect = driftless.parseEffect(text);
  if (effect.imagePaths.length > 0)
    throw new Error(`${file} has image files, which the gallery does not hold.`);
  const { minX, minY, maxX, maxY } = effect.showcase();
  effect.destroy();
  const view = [minX, minY, maxX, maxY].join();
  return { id: basename(file, ".json"), name: effect.name, category: definition.category ?? "", view, text };
}

const presets = readdirSync(presetFolder)
  .filter((file) => file.endsWith(".json"))
  .sort()
  .map(readPreset);
console.log(makePackage());
console.log(
  makePage("gallery", "gallery.css", { presets: JSON.stringify(presets).replaceAll("<", "\\u003c") }),
);
console.log(makePage("player", "viewer.css"));
console.log(`The WebAssembly has ${wasm.length} bytes, and ${packedWasm.length} gzipped.`);
