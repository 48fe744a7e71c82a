// Chromium, and a server on this machine for the project of support.ts.

import { existsSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { transformSync } from "esbuild";
import { type Browser, chromium, type Page } from "playwright-core";
import { web } from "../tools/paths.ts";
import { project } from "./support.ts";

const imports = {
  driftless: "/node_modules/driftless/dist/index.js",
  "driftless/element": "/node_modules/driftless/dist/element.js",
  "driftless/pixi": "/node_modules/driftless/dist/pixi.js",
  "driftless/phaser": "/node_modules/driftless/dist/phaser.js",
  "pixi.js": "/web/node_modules/pixi.js/dist/pixi.mjs",
  phaser: "/web/node_modules/phaser/dist/phaser.esm.js",
};
export const pageStart = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; background: black">
<script type="importmap">${JSON.stringify({ imports })}</script>`;

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".ts": "text/javascript",
};

export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).unref();
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Where the server sends those that ask for a path. */
export const redirects = new Map<string, string>();

export const origin = await serve((request, response) => {
  const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
  const file = path.startsWith("/web/") ? join(web, path.slice(5)) : join(project, path);
  // These two give a page its finest clock.
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  if (redirects.has(path)) response.writeHead(302, { Location: redirects.get(path) }).end();
  else if (path === "/") response.writeHead(200, { "Content-Type": "text/html" }).end(pageStart);
  else if (!existsSync(file)) response.writeHead(404).end();
  else {
    const bytes = readFileSync(file);
    response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" });
    response.end(file.endsWith(".ts") ? transformSync(bytes, { loader: "ts" }).code : bytes);
  }
});

let browser: Browser | undefined;

async function launch(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = folders.map((folder) => join(folder, "chromium")).find((file) => existsSync(file));
  if (!executablePath) throw new Error("There is no chromium on the PATH.");
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  return chromium.launch({ executablePath, args });
}

export interface Visit {
  page: Page;
  /** Uncaught exceptions, errors on the console, and complaints of WebGL. */
  problems: string[];
}

export async function visit<T>(address: string, use: (visit: Visit) => Promise<T>): Promise<T> {
  browser ??= await launch();
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
  const problems: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => problems.push(`uncaught: ${error.message}`));
  page.on("console", (message) => {
    if (message.type() === "error" || /INVALID_/.test(message.text())) problems.push(message.text());
  });
  try {
    await page.goto(new URL(address, origin).href);
    return await use({ page, problems });
  } finally {
    await page.close();
  }
}

/** A blank page that has imported one module of tests/browser. */
export function visitWith<T>(module: string, use: (visit: Visit) => Promise<T>): Promise<T> {
  return visit("/", async (opened) => {
    await opened.page.evaluate(`import("/web/tests/browser/${module}").then(() => {})`);
    return use(opened);
  });
}

/** How many pixels on the screen are of a vivid color, as none of a page's own are. */
export async function vividPixels(page: Page, selector = "body"): Promise<number> {
  const clip = (await page.locator(selector).first().boundingBox()) ?? undefined;
  const png = (await page.screenshot({ clip })).toString("base64");
  return page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context?.drawImage(bitmap, 0, 0);
    const data = context?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? new Uint8Array();
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      const rgb = data.subarray(at, at + 3);
      if (Math.max(...rgb) - Math.min(...rgb) > 100) count++;
    }
    return count;
  }, png);
}

/** Throws if an effect does not come to show. */
export async function waitForEffect(page: Page, selector: string): Promise<void> {
  await page.waitForSelector(selector);
  for (let tries = 0; tries < 60; tries++) {
    if ((await vividPixels(page, selector)) > 100) return;
    await page.waitForTimeout(200);
  }
  throw new Error(`Nothing shows in ${selector}.`);
}

export async function closeChromium(): Promise<void> {
  await browser?.close();
}
