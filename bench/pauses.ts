// How long the page goes without taking keys while it does long work.

import type { Page } from "@playwright/test";
import { editor, prompt } from "../tests/browser/bench";
import { go, link } from "../tests/browser/learner";
import { importDump, inChromium, paste, response } from "./browser";
import { figure, heading } from "./report";
import { clusterDump, deployment } from "./workloads";

const COMMANDS = [
  "kubectl create deployment big --image=nginx --replicas=1500",
  "kubectl rollout restart deployment big",
  "kubectl get pods -A -o wide",
  "kubectl get pods -A -o yaml",
  "kubectl describe nodes",
  "kubectl label nodes --all tier=one",
  "kubectl delete deployment big",
];

async function measure(page: Page, name: string, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate(() => probe.longestPause());
  await work();
  await response(page);
  const pause = await page.evaluate(() => probe.longestPause());
  figure(name.slice(0, 46), pause, "ms");
  return pause;
}

export async function pauses(): Promise<void> {
  heading("The longest that a key would wait during long work, with 1,000 nodes and 3,000 pods");
  await inChromium(async (open) => {
    const page = await open("/playground");
    const all = [await measure(page, "import", () => importDump(page, clusterDump(1000, 3000)))];
    all.push(await measure(page, "preview of 1,500 replicas", () => paste(page, JSON.stringify(deployment(1500)))));
    await paste(page, "# nothing");
    for (const command of COMMANDS) {
      await prompt(page).fill(command);
      all.push(await measure(page, command, () => prompt(page).press("Enter")));
    }
    const reopen = async (): Promise<void> => {
      await go(page, "/course");
      await link(page, "Start the course").waitFor();
      await go(page, "/playground");
      await editor(page).waitFor();
    };
    all.push(await measure(page, "replay of the draft", reopen));
    figure("longest of all", Math.max(...all), "ms", 100);
  });
}
