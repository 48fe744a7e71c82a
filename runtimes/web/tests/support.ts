// The packed package, installed in an empty folder outside the checkout, and the native program to compare with.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { output, presetFolder, root, web } from "../tools/paths.ts";

export const project = mkdtempSync(join(tmpdir(), "driftless-web-"));
process.on("exit", () => {
  rmSync(project, { recursive: true, force: true });
});

export function write(name: string, content: string | Uint8Array): string {
  writeFileSync(join(project, name), content);
  return join(project, name);
}

export function read(name: string): string {
  return readFileSync(join(project, name), "utf8");
}

export function run(program: string, ...options: string[]): string {
  return execFileSync(program, options, {
    cwd: project,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}

export function cli(...options: string[]): string {
  return run(join(root, "build/bin/driftless"), ...options);
}

const { version } = JSON.parse(readFileSync(join(output, "package/package.json"), "utf8")) as {
  version: string;
};
write("package.json", '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", join(output, `driftless-${version}.tgz`));
cpSync(presetFolder, project, { recursive: true });
cpSync(join(web, "tests/effects"), project, { recursive: true });

export const installed = join(project, "node_modules/driftless");
export const api = (await import(
  pathToFileURL(join(installed, "dist/index.js")).href
)) as typeof import("driftless");
export const driftless = await api.load();
export const presets = readdirSync(presetFolder).filter((name) => name.endsWith(".json"));

/** The native state after that many frames at 60 Hz, or fewer if the effect ends. */
export function nativeState(file: string, frames: number): { frames: number; stateHash: string } {
  const figures = cli("bench", file, "--warmup", "0", "--frames", String(frames), "--threads", "1", "--json");
  return JSON.parse(figures) as { frames: number; stateHash: string };
}

export function effectText(content: object): string {
  return JSON.stringify({ format: "driftless-effect", version: 1, ...content }, null, 1);
}

/** The image of effects/blends.json: soft, in many colors, and not the same upside down. */
export const picture = "a picture #1.png";
cli("render", "campfire.json", "--time", "1", "--size", "64x64", "-o", picture);
