// Opens `dist/` in Chromium, with the probe in each page.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { build } from "esbuild";
import { editor, report, row, showTable } from "../tests/browser/bench";
import { button, confirmImport, filePicker } from "../tests/browser/learner";
import { CHROMIUM } from "../web/build/browsers";
import { DIST, ROOT } from "../web/build/folders";
import { listen, staticFiles } from "../web/build/server";

/** `open` gives a first visit to a route: a new profile each time. */
export async function inChromium(measure: (open: (route: string) => Promise<Page>, browser: Browser) => Promise<void>): Promise<void> {
  const probe = await build({ entryPoints: [join(import.meta.dirname, "probe.ts")], format: "iife", write: false });
  const [server, browser] = await Promise.all([listen(staticFiles(DIST)), chromium.launch(CHROMIUM)]);
  try {
    await measure(async (route) => {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-US" });
      page.setDefaultTimeout(180_000);
      await page.addInitScript(probe.outputFiles.map((file) => file.text).join(""));
      await page.goto(`${server.url}#${route}`);
      await editor(page).waitFor();
      return page;
    }, browser);
  } finally {
    await browser.close();
    server.close();
  }
}

export function response(page: Page): Promise<number> {
  return page.evaluate(() => probe.response());
}

/** Replaces the editor's text, and gives the time that the page took over it. */
export async function paste(page: Page, text: string): Promise<number> {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await editor(page).evaluate((content, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    probe.start();
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
  return response(page);
}

export async function importDump(page: Page, json: string): Promise<void> {
  await button(page, "Import").click();
  // From a file, since Playwright would decode a buffer inside the page, and hold it up meanwhile.
  const dump = join(ROOT, "target/bench-cluster.json");
  writeFileSync(dump, json);
  await filePicker(page, "Choose files").setInputFiles(dump);
  await confirmImport(page).click();
  await report(page).waitFor();
  await showTable(page);
  await row(page, "node0").waitFor();
}
