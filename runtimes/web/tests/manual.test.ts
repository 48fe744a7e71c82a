// Runs the code of docs/web.md as it stands there.

import assert from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { build, createServer } from "vite";
import { root, web } from "../tools/paths.ts";
import { pageStart, visit, waitForEffect } from "./chromium.ts";
import { project, run, write } from "./support.ts";

const examples = readFileSync(join(root, "docs/web.md"), "utf8")
  .split(/^## /m)
  .flatMap((section) =>
    [...section.matchAll(/```(js|html)\n(.*?)```/gs)].map(([, language, code = ""]) => ({
      heading: section.slice(0, section.indexOf("\n")),
      language,
      code,
    })),
  );

function shows(address: string, selector: string): Promise<void> {
  return visit(address, async ({ page, problems }) => {
    await waitForEffect(page, selector).finally(() => {
      assert.deepEqual(problems, []);
    });
    await page.locator(selector).click();
    await page.waitForTimeout(200);
    assert.deepEqual(problems, []);
  });
}

/** A folder for Vite, with that example as its script. */
function viteProject(heading: string): string {
  const folder = join(project, `vite-${heading}`);
  for (const file of ["campfire.json", "explosion.json"])
    cpSync(join(project, file), join(folder, "public", file));
  write(`vite-${heading}/main.js`, examples.find((example) => example.heading === heading)?.code ?? "");
  write(
    `vite-${heading}/index.html`,
    '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="main.js"></script>',
  );
  return folder;
}

describe("the manual", () => {
  for (const { heading, language, code } of examples) {
    test(heading, async () => {
      if (language === "html") {
        write("example.html", `<!doctype html><link rel="icon" href="data:,">${code}`);
        await shows("/example.html", "driftless-effect");
      } else if (/document|Phaser/.test(code)) {
        write("example.html", `${pageStart}<script type="module">${code}</script>`);
        await shows("/example.html", "canvas");
      } else {
        assert.match(
          run(process.execPath, write("example.js", code)),
          /^([\da-f]{16}|(\S+ \S+ \S+\n)+\S+ \S+ \S+)\n$/,
        );
      }
    });
  }

  test("built by Vite", async () => {
    symlinkSync(join(web, "node_modules/phaser"), join(project, "node_modules/phaser"));
    await build({ root: viteProject("Phaser"), base: "./", logLevel: "error" });
    await shows("/vite-Phaser/dist/index.html", "canvas");
  });

  test("served by Vite", async () => {
    const server = await createServer({
      root: viteProject("WebGL"),
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
    });
    try {
      await shows((await server.listen()).resolvedUrls?.local[0] ?? "", "canvas");
    } finally {
      await server.close();
    }
  });
});
