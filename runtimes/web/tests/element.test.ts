import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import type { Page } from "playwright-core";
import { pageStart, redirects, serve, visit, type Visit, waitForEffect } from "./chromium.ts";
import { effectText, picture, project, write } from "./support.ts";

function withElements(use: (visit: Visit) => Promise<void>): Promise<void> {
  write("elements.html", `${pageStart}<script type="module">import "driftless/element";</script>`);
  return visit("/elements.html", use);
}

/** Adds an element, and gives the name of the first of these events, or the message of its error. */
function add(page: Page, attributes: Record<string, string>, until = "load"): Promise<string> {
  return page.evaluate(
    ([given, name]) =>
      new Promise<string>((resolve) => {
        const element = document.createElement("driftless-effect");
        for (const [key, value] of Object.entries(given)) element.setAttribute(key, value);
        element.style.width = element.style.height = "90px";
        element.addEventListener(name, () => {
          resolve(name);
        });
        element.addEventListener("error", ({ message }) => {
          resolve(message);
        });
        document.body.append(element);
      }),
    [attributes, until] as const,
  );
}

describe("<driftless-effect>", () => {
  test("reports what is wrong, and the others play on", () =>
    withElements(async ({ page, problems }) => {
      write("cut.json", '{"format": "driftless-effect",\n "version": 1,\n "emitters": [');
      write("blind.json", effectText({ emitters: [{ name: "a", look: { texture: "gone.png" } }] }));
      assert.match(await add(page, { src: "gone.json" }), /gone\.json.*404/);
      assert.match(await add(page, { src: "cut.json" }), /cut\.json:\n.*3/);
      assert.match(await add(page, { src: "blind.json" }), /blind\.json lacks its image "gone\.png".*404/);
      for (const attribute of ["variant", "seed", "view", "speed", "background"]) {
        assert.match(await add(page, { src: "drops.json", [attribute]: "odd" }, "finish"), /"odd"/);
      }
      assert.equal(await add(page, { src: "drops.json", speed: "10" }, "finish"), "finish");
      assert.doesNotMatch(problems.join(), /uncaught/);
    }));

  test("more of them than there are contexts all show, and give the one context back", () =>
    withElements(async ({ page, problems }) => {
      await page.evaluate(() => {
        const { prototype } = WebGL2RenderingContext;
        const clear = Reflect.get(prototype, "clear");
        const contexts = new Set<WebGL2RenderingContext>();
        prototype.clear = function (mask) {
          contexts.add(this);
          clear.call(this, mask);
        };
        Reflect.set(window, "liveContexts", () => [...contexts].filter((gl) => !gl.isContextLost()).length);
      });
      for (let count = 0; count < 20; count++)
        await add(page, { src: "drops.json", repeat: "", view: "-.4,-1,.4,0" });
      await waitForEffect(page, "driftless-effect:first-of-type");
      await waitForEffect(page, "driftless-effect:last-of-type");
      assert.equal(await page.evaluate("liveContexts()"), 1);
      await page.evaluate(() => {
        document.body.replaceChildren();
      });
      await page.waitForFunction("liveContexts() === 0");
      assert.deepEqual(problems, []);
    }));

  test("added light shows on a clear one", () =>
    withElements(async ({ page }) => {
      const look = { sprite: "disc", blend: "additive", color: [[0, [1, 0, 0, 1]]] };
      write("light.json", effectText({ prewarm: 1, emitters: [{ name: "a", emission: { rate: 5 }, look }] }));
      await add(page, { src: "light.json", paused: "" });
      await waitForEffect(page, "driftless-effect");
    }));

  test("an image's path never leads to another origin", () =>
    withElements(async ({ page }) => {
      const asked: unknown[] = [];
      const other = await serve((request, response) => {
        asked.push(request.url);
        response
          .writeHead(200, { "Access-Control-Allow-Origin": "*" })
          .end(readFileSync(join(project, picture)));
      });
      const host = new URL(other).host;
      redirects.set("/moved.png", `${other}/a.png`);
      const starts = [
        other,
        `//${host}`,
        `\\\\${host}`,
        `/\\${host}`,
        `./${other}`,
        ` ${other}`,
        `ht\ttp://${host}`,
        `a/..//${host}`,
      ];
      for (const texture of ["moved.png", ...starts.map((start) => `${start}/a.png`)]) {
        write("sly.json", effectText({ emitters: [{ name: "a", look: { texture } }] }));
        assert.match(await add(page, { src: "sly.json" }), /sly\.json/, texture);
      }
      assert.deepEqual(asked, []);

      const allowed = `import("driftless").then(async ({ loadEffect, decodeImage }) => {
        const loadImage = async () => decodeImage(await (await fetch("${other}/a.png")).blob());
        await loadEffect("sly.json", { loadImage });
      })`;
      await page.evaluate(allowed);
      assert.deepEqual(asked, ["/a.png"]);
    }));
});
