// The site on hosts as they really are.

import { staticFiles } from "../../web/build/server";
import { editor } from "./bench";
import { DIST, expect, test } from "./fixtures";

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

test("the site starts when the host names the wrong type for WebAssembly", async ({ page, serve }) => {
  const files = staticFiles(DIST);
  const server = await serve((request, response) => {
    if (request.url?.endsWith(".wasm")) response.setHeader("Content-Type", "text/plain");
    files(request, response);
  });
  const engine = page.waitForResponse(/\.wasm$/);
  await page.goto(server.url);
  expect((await engine).headers()["content-type"]).toBe("text/plain");
  await expect(editor(page)).toBeVisible();
});

test("a missing engine is reported in place of the splash", async ({ page }) => {
  await page.route(/\.wasm$/, (route) => route.fulfill({ status: 404 }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Podplace could not start");
  await expect(page.getByRole("alert")).toContainText("HTTP 404");
});
