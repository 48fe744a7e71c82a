import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { output } from "../tools/paths.ts";
import { visit, waitForEffect } from "./chromium.ts";
import { cli, nativeState, picture, presets, project, read, write } from "./support.ts";

const stage = ".stage driftless-effect";

describe("an exported page", () => {
  test("plays from the disk with its image, and shows names as text", () => {
    const name = '</title></script><img src="x" onerror="document.body.remove()"> {{effect}}';
    const description = "<!-- <script> &amp; 火";
    write(
      "named.json",
      JSON.stringify({ ...(JSON.parse(read("blends.json")) as object), name, description }),
    );
    mkdirSync(join(project, "alone"));
    // The second export replaces the first.
    for (const background of ["white", "black"])
      cli("export", "named.json", "--html", "alone/a.html", "--background", background);
    return visit(pathToFileURL(join(project, "alone/a.html")).href, async ({ page, problems }) => {
      await waitForEffect(page, stage);
      assert.deepEqual(
        [
          await page.title(),
          await page.textContent("h2"),
          await page.textContent("aside p"),
          await page.getAttribute(stage, "background"),
        ],
        [name, name, description, "#000000"],
      );
      const widths = await page.evaluate(
        "[...document.querySelector('driftless-effect').effect.images.values()].map((image) => image.width)",
      );
      assert.deepEqual(widths, [64]);
      assert.deepEqual(problems, []);
    });
  });

  test("starts from the given inputs, and its controls reach the effect", () => {
    cli("export", "drops.json", "--html", "drops.html", "--variant", "strong", "--set", "lit=off");
    return visit("/drops.html", async ({ page, problems }) => {
      const particlesInHalfASecond = (): Promise<number | undefined> =>
        page.evaluate(() => {
          const { instance } = document.querySelector("driftless-effect") ?? {};
          instance?.seek(0.5);
          return instance?.summary().particles;
        });
      assert.equal(await page.getByLabel("power").inputValue(), "3");
      assert.equal(await page.getByLabel("lit").isChecked(), false);
      assert.equal(await particlesInHalfASecond(), 30);
      await page.getByLabel("power").fill("2");
      assert.equal(await particlesInHalfASecond(), 20);
      await page.getByRole("button", { name: "original" }).click();
      assert.equal(await particlesInHalfASecond(), 10);
      assert.deepEqual(problems, []);
    });
  });
});

test("the gallery lists every preset, takes files, and shows one hash at three frame rates", () =>
  visit(`${pathToFileURL(join(output, "gallery.html")).href}#confetti`, async ({ page, problems }) => {
    await waitForEffect(page, stage);
    assert.equal(await page.locator(".card").count(), presets.length);

    await page.setInputFiles("#picker", write("junk.json", "<b>"));
    await page.getByRole("alert").getByText("junk.json cannot be played").waitFor();
    await page.setInputFiles("#picker", join(project, "blends.json"));
    await page.getByRole("alert").getByText(picture).waitFor();
    await page.setInputFiles("#picker", [join(project, picture), join(project, "blends.json")]);
    await page.getByRole("alert").waitFor({ state: "hidden" });
    assert.equal(await page.textContent("aside h2"), "Blends");

    await page.locator("#lanes").scrollIntoViewIfNeeded();
    await page.getByText(/Identical at [1-9]/).waitFor();
    const [verdict = "", ...hashes] = await page.locator("#verdict, #lanes code").allTextContents();
    const { stateHash } = nativeState("blends.json", Math.round(60 * Number(/[\d.]+/.exec(verdict))));
    assert.deepEqual(hashes, [stateHash, stateHash, stateHash]);

    await page.locator('.card[href="#campfire"]').click();
    assert.equal(await page.textContent("aside h2"), "Campfire");
    assert.deepEqual(problems, []);
  }));
