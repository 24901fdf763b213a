// Firefox, driven by Puppeteer, since Playwright can drive only its own patched build.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import puppeteer, { type Page } from "puppeteer-core";
import { FIREFOX } from "../../web/build/browsers";
import { DIST } from "../../web/build/folders";
import { listen, staticFiles } from "../../web/build/server";
import { ANSWERS } from "./answers";
import { expectSaved } from "./stored";

/** Puppeteer's own profile already turns off updates and telemetry. */
const NO_BACKGROUND_TRAFFIC = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.offline-localhost": true,
  "dom.push.connection.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

const GRADE = "[role=status][aria-label=Goal]";
const PASSED = `${GRADE}::-p-text(Passed)`;
const EDITOR = '[role=textbox][aria-label^="YAML editor"]';

async function go(page: Page, route: string) {
  await page.evaluate((route) => void (location.hash = route), route);
}

async function writeAManifest(page: Page) {
  await page.waitForSelector(`${GRADE}:empty`);
  await page.locator(EDITOR).click();
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await page.keyboard.down(modifier);
  await page.keyboard.press("a");
  await page.keyboard.up(modifier);
  // On one line, so that the editor's own indenting plays no part.
  await page.keyboard.type(`{${ANSWERS["ssd-only"].replace("spec:\n", "spec: {").trim().replaceAll("\n", ", ")}}}`);
  await page.waitForSelector(PASSED);
}

async function predict(page: Page) {
  await go(page, "#/exercise/read-the-labels");
  for (const node of ["node1", "node4"]) await page.locator(`input[aria-label="Pick ${node}"]`).click();
  expect(await page.$(PASSED)).toBeNull();
  await page.locator("button::-p-text(Check)").click();
  await page.waitForSelector(PASSED);
}

async function useTheTerminal(page: Page) {
  await go(page, "#/exercise/cordon-two");
  await page.locator("textarea[aria-label=Command]").click();
  await page.keyboard.type("k cordon node01 node02\n");
  await page.waitForSelector("[role=log] ::-p-text(node/node02 cordoned)");
  expect(await page.$(PASSED)).toBeNull();
  await page.keyboard.type("k uncordon node03\n");
  await page.waitForSelector(PASSED);
}

async function findItAllAfterAReload(page: Page) {
  await expectSaved(page, "k uncordon node03");
  await page.reload();
  await page.waitForSelector("[role=log] ::-p-text(node/node03 uncordoned)");
  await go(page, "#/exercise/ssd-only");
  await page.waitForSelector(`${EDITOR} ::-p-text(disktype)`);
  await page.waitForSelector(PASSED);
  await go(page, "#/course");
  await page.waitForSelector('progress[aria-label^="3 of "]');
}

test("Firefox grades each way to answer, keeps the work and loads a module, on the site and in the single file", async () => {
  const server = await listen(staticFiles(DIST));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    extraPrefsFirefox: NO_BACKGROUND_TRAFFIC,
    defaultViewport: { width: 1440, height: 900 },
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    for (const url of [server.url, pathToFileURL(join(DIST, "podplace.html"))]) {
      await page.goto(`${url}#/exercise/ssd-only`);
      for (const step of [writeAManifest, predict, useTheTerminal, findItAllAfterAReload]) {
        await test.step(`${step.name} at ${url}`, () => step(page));
      }
      await go(page, "#/teach");
      await page.waitForSelector(".teacher h1");
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    server.close();
  }
});
