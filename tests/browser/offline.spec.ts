// The service worker: no network after one visit, and the change from one release to the next.

import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { lastContent } from "../../web/build/content";
import { lastBuild } from "../../web/build/server";
import { assemble, writeSite } from "../../web/build/site";
import { ANSWERS, expectExercise, OWN_COURSE, solve } from "./answers";
import { editorLines } from "./bench";
import { contentOf } from "./builds";
import { DIST, expect, test } from "./fixtures";
import { subPathHost } from "./hosts";
import { button, expectPassed, expectProgress, languageMenu, lesson } from "./learner";

test.use({ serviceWorkers: "allow" });

const PREFIX = "courses/k8s/podplace/";

const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Looks for a new release, and gives the state in which its worker comes to rest. */
function checkForUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting!;
    while (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
}

function cachedAssets(page: Page) {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().flatMap(({ url }) => url.split("/assets/").slice(1));
  });
}

test("after one visit under a sub-path, it works with no network in every language", async ({ page, context, serve }) => {
  const { listener, sent } = subPathHost(PREFIX, () => DIST);
  const host = await serve(listener);
  await page.goto(host.url + PREFIX);
  await isKept(page);

  const assets = sent.filter((path) => path.startsWith("/assets/"));
  expect(assets).toEqual([...new Set(assets)]);
  expect(sent.filter((path) => /podplace\.html|\.zip|engine-\w+\.(js|wasm)/.test(path))).toEqual([]);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.close();
  await context.setOffline(true);
  await page.goto(`${host.url}${PREFIX}#/exercise/ssd-only`);
  await page.reload();
  await solve(page, "ssd-only");
  for (const [lang, word] of [["zh-Hans", "节点"], ["zh-Hant", "節點"]]) {
    await page.goto(`${host.url}${PREFIX}index.html?lang=${lang}#/exercise/linux-amd64`);
    await expect(lesson(page)).toContainText(word);
  }
});

test("a new release arrives whole, waits for the learner, and keeps their work", async ({ page, context, serve }, { outputDir }) => {
  // A WebAssembly module may end with a custom section, here one named "n".
  const engine = readdirSync(join(DIST, "assets")).find((name) => name.endsWith(".wasm"))!;
  const next = join(outputDir, "next");
  const content = lastContent();
  for (const name in content.pieces) content.pieces[name] += " ";
  writeSite(await assemble({ content, engine: Buffer.concat([readFileSync(join(DIST, "assets", engine)), Buffer.of(0, 2, 1, 110)]) }), next);
  const nextEngine = readdirSync(join(next, "assets")).find((name) => name.endsWith(".wasm"))!;
  const engineOf = (tab: Page) =>
    tab.evaluate(() => performance.getEntriesByType("resource").find(({ name }) => /\.(xz|wasm)$/.test(name))?.name.split("/").pop());

  let deployed = DIST;
  const host = await serve(subPathHost(PREFIX, () => deployed).listener);
  const url = host.url + PREFIX;
  await page.goto(`${url}#/exercise/ssd-only`);
  await solve(page, "ssd-only");
  await isKept(page);

  await test.step("half a deployment is refused", async () => {
    deployed = next;
    renameSync(join(next, "assets", nextEngine), join(outputDir, nextEngine));
    expect(await checkForUpdate(page)).toBe("redundant");
    renameSync(join(outputDir, nextEngine), join(next, "assets", nextEngine));
  });

  const other = await context.newPage();
  await test.step("the whole one waits, and is offered only away from an exercise", async () => {
    expect(await checkForUpdate(page)).toBe("installed");
    await other.goto(`${url}#/course`);
    await expect(button(other, "Reload")).toBeVisible();
    expect(await engineOf(other)).toBe(engine);
    await expect(button(page, "Reload")).toHaveCount(0);
  });

  await test.step("one tab takes it, and the other works on undisturbed", async () => {
    await Promise.all([other.waitForEvent("load"), button(other, "Reload").click()]);
    await expectProgress(other, 1);
    expect(await engineOf(other)).toBe(nextEngine);
    await page.goto(`${url}#/exercise/linux-amd64`);
    await solve(page, "linux-amd64");
    // The host no longer has these pieces.
    await languageMenu(page).selectOption("zh-Hant");
    await expect(lesson(page)).toContainText("節點");
    expect(await engineOf(page)).toMatch(/\.xz$/);
  });

  await test.step("once no tab runs the old release, only the new one is left, and it has the old one's work", async () => {
    const wanted = readdirSync(join(next, "assets")).filter((name) => !/^(teacher|early)\.|^engine-\w+\.(js|xz)$/.test(name));
    host.close();
    await other.close();
    await page.goto(`${url}#/exercise/ssd-only`);
    await page.reload();
    await expectPassed(page);
    await expect(editorLines(page)).toHaveText(ANSWERS["ssd-only"].split("\n"));
    expect(await engineOf(page)).toBe(nextEngine);
    await expect.poll(async () => (await cachedAssets(page)).sort()).toEqual(wanted.sort());
  });
});

test("`serve` shows the last build, also where a worker has kept an earlier one", async ({ page, serve }, { outputDir }) => {
  const next = join(outputDir, "next");
  let { listener } = subPathHost("", () => DIST);
  const host = await serve((request, response) => listener(request, response));
  await page.goto(`${host.url}#/course`);
  await isKept(page);

  listener = await lastBuild(next);
  for (const title of ["Second build", "Third build"]) {
    writeSite(await assemble({ content: contentOf(OWN_COURSE.text.replace(OWN_COURSE.title, title), outputDir) }), next);
    await page.reload();
    await expect(page.locator("#app")).toContainText(title);
  }
});

test("a returning learner's link to an exercise of a new release opens it", async ({ page, serve }, { outputDir }) => {
  const next = join(outputDir, "next");
  const engine = readdirSync(join(DIST, "assets")).find((name) => /^engine-.*\.wasm$/.test(name))!;
  const content = contentOf(OWN_COURSE.text, outputDir);
  writeSite(await assemble({ content, engine: readFileSync(join(DIST, "assets", engine)) }), next);
  let deployed = DIST;
  const host = await serve(subPathHost(PREFIX, () => deployed).listener);
  await page.goto(`${host.url}${PREFIX}#/course`);
  await isKept(page);

  deployed = next;
  await page.goto("about:blank");
  await page.goto(`${host.url}${PREFIX}#/exercise/cold-aisle`);
  await expectExercise(page, "cold-aisle");
});
