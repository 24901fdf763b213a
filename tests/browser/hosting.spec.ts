// The site on hosts as they really are.

import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { ROOT } from "../../web/build/folders";
import { staticFiles } from "../../web/build/server";
import { expectExercise } from "./answers";
import { editor, editorLines, glance } from "./bench";
import { DIST, expect, test } from "./fixtures";
import { documented } from "./manual";

const embed = (page: Page, index: number) => page.locator("podplace-exercise").nth(index).frameLocator("iframe");

test("the site starts under a policy that allows no inline script", async ({ page, faults }) => {
  await page.goto("./");
  await expect(editor(page)).toBeVisible();
  expect(faults).toEqual([]);

  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "document.title = 'ran'" }));
  });
  await expect.poll(() => faults.join()).toContain("script-src 'self' 'wasm-unsafe-eval'");
  await expect(page).not.toHaveTitle("ran");
  faults.length = 0;
});

test("the site starts when the host serves no xz, and names the wrong type for WebAssembly", async ({ page, serve }) => {
  const files = staticFiles(DIST);
  const server = await serve((request, response) => {
    if (request.url?.endsWith(".wasm")) response.setHeader("Content-Type", "text/plain");
    if (request.url?.endsWith(".xz")) response.writeHead(404).end();
    else files(request, response);
  });
  const engine = page.waitForResponse(/\.wasm$/);
  await page.goto(server.url);
  expect((await engine).headers()["content-type"]).toBe("text/plain");
  await expect(editor(page)).toBeVisible();
});

test("a missing engine is reported in place of the splash", async ({ page }) => {
  await page.route(/\.(xz|wasm)$/, (route) => route.fulfill({ status: 404 }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Podplace could not start");
  await expect(page.getByRole("alert")).toContainText("HTTP 404");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the documented policy, sent with every file, breaks none", async ({ page, serve }) => {
    const files = staticFiles(DIST);
    const host = await serve((request, response) => {
      response.setHeader("Content-Security-Policy", documented("default-src").replaceAll("\n", " "));
      if (request.url !== "/package/") return files(request, response);
      response.setHeader("Content-Type", "text/html").end(unzipSync(readFileSync(join(DIST, "podplace-scorm.zip")))["index.html"]);
    });
    for (const path of ["podplace.html", "package/"]) {
      await page.goto(`${host.url}${path}#/exercise/ssd-only`);
      await expectExercise(page, "ssd-only");
    }
    await page.goto(`${host.url}example.html`);
    await expect(glance(embed(page, 0))).toContainText("beta");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  });
});

test("the documented live example works in a site that MkDocs has built and `serve` serves", async ({ page }, { outputDir }) => {
  mkdirSync(join(outputDir, "docs"), { recursive: true });
  const offline = "site_name: Class\ntheme: {name: mkdocs, highlightjs: false}\n";
  writeFileSync(join(outputDir, "mkdocs.yml"), offline + documented("extra_javascript"));
  const exercise = '<podplace-exercise exercise="ssd-only" lang="zh-Hans"></podplace-exercise>';
  writeFileSync(join(outputDir, "docs/week.md"), `# Week 3\n\nTry it:\n\n${documented('slot="nodes"')}\nNow you:\n\n${exercise}\n`);
  cpSync(DIST, join(outputDir, "docs/podplace"), { recursive: true });
  execFileSync(process.env.PYTHON ?? "python3", ["-m", "mkdocs", "build", "--quiet"], { cwd: outputDir });

  // What `npx serve` runs.
  const program = [join(ROOT, "node_modules/serve/build/main.js"), "site", "--listen", "tcp://127.0.0.1:0", "--no-clipboard"];
  const server = spawn(process.execPath, program, { cwd: outputDir, env: { ...process.env, NO_UPDATE_CHECK: "1" } });
  try {
    const said = createInterface(server.stdout)[Symbol.asyncIterator]();
    const port = /:(\d+)/.exec(String((await said.next()).value))?.[1];
    await page.goto(`http://127.0.0.1:${port}/week/`);
    await expect(editorLines(embed(page, 0)).nth(3)).toHaveText(/^spec:$/);
    await expect(embed(page, 0).getByText("Why beta")).toBeVisible();
    await expectExercise(embed(page, 1), "ssd-only");
    await expect(embed(page, 1).locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(embed(page, 1).getByRole("banner")).toHaveCount(0);
  } finally {
    server.kill();
  }
});
