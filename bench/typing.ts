// The time from a key press to the new verdict and grade on screen, and the time between frames.

import type { Page } from "@playwright/test";
import { stringify } from "yaml";
import { expectExercise } from "../tests/browser/answers";
import { editorLines } from "../tests/browser/bench";
import { exercises } from "../tests/browser/course";
import { button, expectPassed, go } from "../tests/browser/learner";
import { importDump, inChromium, paste, response } from "./browser";
import { figure, heading, percentile } from "./report";
import { clusterDump, demandingSpec } from "./workloads";

function report(keys: number[], target: number): void {
  figure(`median of ${keys.length} keys`, percentile(keys, 50), "ms");
  figure("95th percentile", percentile(keys, 95), "ms", target);
}

/**
 * Adds a character to each of the last values on screen, and takes it back. The YAML stays well formed, and every
 * second key makes the answer right again, which is the grader's longest path.
 */
async function keyTimes(page: Page, values: number): Promise<number[]> {
  const times = [];
  const lines = await editorLines(page).filter({ hasText: /(: |- ).*[\w"\]}]$/ }).all();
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

/** What the browser alone takes for a key, on a page with nothing else. */
async function bareKeyTimes(page: Page): Promise<number[]> {
  await page.goto("data:text/html,<textarea></textarea>");
  await page.getByRole("textbox").click();
  const times = [];
  for (const key of "1".repeat(40)) {
    await page.keyboard.press(key);
    times.push(await response(page));
  }
  return times;
}

export async function typing(): Promise<void> {
  heading("Key press to new verdict and grade, until painted, over the course");
  await inChromium(async (open) => {
    const page = await open("/playground");
    const times = new Map<string, number[]>();
    for (const { id, solution } of exercises().filter(({ kind }) => kind === "write" || kind === "fix")) {
      await go(page, `/exercise/${id}`);
      await expectExercise(page, id);
      await paste(page, solution);
      times.set(id, await keyTimes(page, 5));
      await expectPassed(page);
    }
    report([...times.values()].flat(), 16);
    const worst = [...times].map(([id, keys]) => [id, Math.max(...keys)] as const).sort(([, a], [, b]) => b - a);
    for (const [id, ms] of worst.slice(0, 3)) figure(`slowest key in ${id}`, ms, "ms");
    figure("95th percentile in a bare text field", percentile(await bareKeyTimes(page), 95), "ms");
  });
}

/** The time between frames. The table scrolls by so many pixels in each. */
function frameTimes(page: Page, frames: number, pixels: number): Promise<number[]> {
  return page.evaluate(async ([frames, pixels]) => {
    const [stamps, scroller]: [number[], Element | null] = [[], document.querySelector(".node-scroll")];
    while (stamps.length <= frames) {
      if (pixels > 0) scroller!.scrollTop += pixels;
      stamps.push(await new Promise(requestAnimationFrame));
    }
    return stamps.slice(1).map((stamp, index) => stamp - (stamps[index] ?? stamp));
  }, [frames, pixels] as const);
}

export async function typingAtSize(): Promise<void> {
  heading("The same with 1,000 nodes and 3,000 pods imported");
  await inChromium(async (open) => {
    const page = await open("/playground");
    await importDump(page, clusterDump(1000, 3000));

    const pod = { apiVersion: "v1", kind: "Pod", metadata: { name: "new", labels: { app: "app1" } }, spec: demandingSpec("app1") };
    await paste(page, stringify(pod, { aliasDuplicateObjects: false }));
    report([...(await keyTimes(page, 10)), ...(await keyTimes(page, 10))], 50);
    figure("frame while scrolling, 95th percentile", percentile(await frameTimes(page, 200, 100), 95), "ms", 17);
    await button(page, "Steps").click();
    await button(page, "Play").click();
    figure("frame while the steps play, 95th percentile", percentile(await frameTimes(page, 480, 0), 95), "ms", 17);
    figure("engine's memory", await page.evaluate(() => probe.engineMb()), "MB");
  });
}
