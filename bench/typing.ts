// The time from a key press to the new verdict and grade.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { parse, stringify } from "yaml";
import { expectExercise } from "../tests/browser/answers";
import { editorLines, table } from "../tests/browser/bench";
import { expectPassed, go } from "../tests/browser/learner";
import { ROOT } from "../web/build/folders";
import { importDump, inChromium, paste, response } from "./browser";
import { figure, heading, percentile } from "./report";
import { clusterDump, demandingSpec } from "./workloads";

interface Exercise {
  id: string;
  kind: string;
  solution: string;
}

interface KeyTime {
  changed: number;
  painted: number;
}

function report(keys: KeyTime[], target: number): void {
  const [changed, painted] = [keys.map((key) => key.changed), keys.map((key) => key.painted)];
  figure(`median of ${keys.length} keys`, percentile(changed, 50), "ms");
  figure("95th percentile", percentile(changed, 95), "ms", target);
  figure("95th percentile until painted", percentile(painted, 95), "ms");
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
async function keyTimes(page: Page, values: number): Promise<KeyTime[]> {
  const times = [];
  const lines = await editorLines(page).filter({ hasText: /(: |- ).*[\w"\]}]$/ }).all();
  for (const line of lines.slice(-values)) {
    const closers = /["\]} ]*$/.exec(await line.innerText())?.[0].length ?? 0;
    await line.evaluate((element) => getSelection()?.collapse(element, element.childNodes.length));
    await response(page);
    for (let step = 0; step < closers; step++) await page.keyboard.press("ArrowLeft");
    for (const key of ["1", "Backspace"]) {
      await page.keyboard.press(key);
      times.push({ changed: await response(page), painted: await page.evaluate(() => probe.painted()) });
    }
  }
  return times;
}

export async function typing(): Promise<void> {
  heading("Key press to new verdict and grade, over the course");
  await inChromium(async (open) => {
    const page = await open("/playground");
    const times = new Map<string, KeyTime[]>();
    for (const { id, solution } of typedExercises()) {
      await go(page, `/exercise/${id}`);
      await expectExercise(page, id);
      await paste(page, solution);
      times.set(id, await keyTimes(page, 5));
      await expectPassed(page);
    }
    report([...times.values()].flat(), 16);
    const slowest = (keys: KeyTime[]): number => Math.max(...keys.map((key) => key.changed));
    const worst = [...times].map(([id, keys]) => [id, slowest(keys)] as const).sort(([, a], [, b]) => b - a);
    for (const [id, ms] of worst.slice(0, 3)) figure(`slowest key in ${id}`, ms, "ms");
  });
}

/** The time between frames while the table scrolls by a few rows in each. */
function frameTimes(page: Page): Promise<number[]> {
  return table(page).locator("..").evaluate(async (scroller) => {
    const stamps: number[] = [];
    while (stamps.length <= 200) {
      scroller.scrollTop += 100;
      stamps.push(await new Promise(requestAnimationFrame));
    }
    return stamps.slice(1).map((stamp, index) => stamp - (stamps[index] ?? stamp));
  });
}

export async function typingAtSize(): Promise<void> {
  heading("The same with 1,000 nodes and 3,000 pods imported");
  await inChromium(async (open) => {
    const page = await open("/playground");
    await importDump(page, clusterDump(1000, 3000));

    const pod = { apiVersion: "v1", kind: "Pod", metadata: { name: "new", labels: { app: "app1" } }, spec: demandingSpec("app1") };
    await paste(page, stringify(pod, { aliasDuplicateObjects: false }));
    report([...(await keyTimes(page, 10)), ...(await keyTimes(page, 10))], 100);
    figure("frame while scrolling, 95th percentile", percentile(await frameTimes(page), 95), "ms", 17);
    figure("engine's memory", await page.evaluate(() => probe.engineMb()), "MB");
  });
}
