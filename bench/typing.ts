// The time from a key press to the new verdict and grade.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { parse, stringify } from "yaml";
import { ROOT } from "../web/build/folders";
import { inChromium, paste, response } from "./browser";
import { figure, heading, percentile } from "./report";
import { clusterDump, demandingSpec } from "./workloads";

interface Exercise {
  id: string;
  kind: string;
  solution: string;
}

function typedExercises(): Exercise[] {
  const folder = join(ROOT, "course/exercises");
  const exercises = readdirSync(folder).map((name) => parse(readFileSync(join(folder, name), "utf8")) as Exercise);
  return exercises.filter(({ kind }) => kind === "write" || kind === "fix");
}

/**
 * Adds a character to each of the last values on screen, and takes it back. The YAML stays well formed, and every
 * second key makes the answer right again, which is the grader's longest path.
 */
async function keyTimes(page: Page, values: number): Promise<number[]> {
  const times = [];
  const lines = await page.locator(".cm-line").filter({ hasText: /(: |- ).*[\w"\]}]$/ }).all();
  for (const line of lines.slice(-values)) {
    const closers = /["\]} ]*$/.exec(await line.innerText())?.[0].length ?? 0;
    await line.evaluate((element) => getSelection()?.collapse(element, element.childNodes.length));
    await response(page);
    for (let step = 0; step < closers; step++) await page.keyboard.press("ArrowLeft");
    for (const key of ["1", "Backspace"]) {
      await page.keyboard.press(key);
      times.push(await response(page));
    }
  }
  return times;
}

export async function typing(): Promise<void> {
  heading("Key press to new verdict and grade, over the course");
  await inChromium(async (open) => {
    const page = await open("/playground");
    const times = new Map<string, number[]>();
    for (const { id, solution } of typedExercises()) {
      await page.evaluate((id) => void (location.hash = `/exercise/${id}`), id);
      await page.locator(`.exercise[data-exercise="${id}"]`).waitFor();
      await paste(page, solution);
      times.set(id, await keyTimes(page, 5));
      await page.locator(".exercise[data-passed=true]").waitFor();
    }
    const all = [...times.values()].flat();
    figure(`median of ${all.length} keys in ${times.size} exercises`, percentile(all, 50), "ms");
    figure("95th percentile", percentile(all, 95), "ms", 16);
    const worst = [...times].map(([id, keys]) => [id, Math.max(...keys)] as const).sort(([, a], [, b]) => b - a);
    for (const [id, ms] of worst.slice(0, 3)) figure(`slowest key in ${id}`, ms, "ms");
  });
}

/** The time between frames while the table scrolls by a few rows in each. */
function frameTimes(page: Page): Promise<number[]> {
  return page.locator(".node-scroll").evaluate(async (table) => {
    const stamps: number[] = [];
    while (stamps.length <= 200) {
      table.scrollTop += 100;
      stamps.push(await new Promise(requestAnimationFrame));
    }
    return stamps.slice(1).map((stamp, index) => stamp - (stamps[index] ?? stamp));
  });
}

export async function typingAtSize(): Promise<void> {
  heading("The same with 1,000 nodes and 3,000 pods imported");
  await inChromium(async (open) => {
    const page = await open("/playground");
    await page.locator("[data-action=import]").click();
    const dump = { name: "cluster.json", mimeType: "application/json", buffer: Buffer.from(clusterDump(1000, 3000)) };
    await page.locator("dialog input[type=file]").setInputFiles(dump);
    await page.locator("dialog .button.primary:not([disabled], [aria-disabled=true])").click();
    await page.locator('[data-node="node0"]').waitFor();

    const pod = { apiVersion: "v1", kind: "Pod", metadata: { name: "new", labels: { app: "app1" } }, spec: demandingSpec("app1") };
    await paste(page, stringify(pod, { aliasDuplicateObjects: false }));
    const times = [...(await keyTimes(page, 10)), ...(await keyTimes(page, 10))];
    figure(`median of ${times.length} keys`, percentile(times, 50), "ms");
    figure("95th percentile", percentile(times, 95), "ms", 100);
    figure("frame while scrolling, 95th percentile", percentile(await frameTimes(page), 95), "ms", 17);
    figure("engine's memory", await page.evaluate(() => probe.engineMb()), "MB");
  });
}
