// How soon, and in how much memory, input that is past a limit is refused.

import { deflateSync } from "node:zlib";
import type { Locator } from "@playwright/test";
import { problems } from "../tests/browser/bench";
import { main } from "../tests/browser/learner";
import { inChromium, paste, response } from "./browser";
import { apply } from "./program";
import { figure, heading } from "./report";
import { runaways } from "./runaways";
import { raceCluster } from "./workloads";

function aliasBomb(): string {
  const level = (depth: number): string => `l${depth + 1}: &l${depth + 1} [${Array(10).fill(`*l${depth}`).join(", ")}]`;
  return ["apiVersion: v1", "kind: Pod", "l0: &l0 x", ...Array.from({ length: 10 }, (_, depth) => level(depth))].join("\n");
}

/** Each with what its refusal must say, so that a failure for another reason is not taken for one. */
const MANIFESTS: [name: string, text: string, refusal: RegExp][] = [
  ["alias bomb", aliasBomb(), /alias/i],
  ["100,000 nested brackets", `spec: ${"[".repeat(100_000)}${"]".repeat(100_000)}`, /nest|dep/i],
  ["a billion replicas", raceCluster(3, 1_000_000_000), /10,?000 pods/i],
];

function report(name: string, { ms, mb }: { ms: number; mb: number }, said: string, refusal: RegExp): void {
  if (!refusal.test(said)) throw new Error(`${name} was not refused with ${refusal}, but with: ${said.slice(0, 500)}`);
  figure(`${name}: time`, ms, "ms", 1000);
  figure(`${name}: memory`, mb, "MB", 256);
}

async function reportPage(name: string, ms: number, where: Locator, refusal: RegExp): Promise<void> {
  const page = where.page();
  const said = await where.allInnerTexts();
  report(name, { ms, mb: await page.evaluate(() => probe.engineMb()) }, said.join("\n"), refusal);
  await page.close();
}

export async function bombs(program: string): Promise<void> {
  heading("Refusals by the program");
  for (const [name, text, refusal] of MANIFESTS) {
    const run = apply(program, text);
    report(name, run, run.stdout.replace(text, "") + run.stderr, refusal);
  }

  heading("Refusals by the page (memory is the engine's)");
  await inChromium(async (open) => {
    for (const [name, text, refusal] of MANIFESTS) {
      const page = await open("/playground");
      await reportPage(name, await paste(page, text), problems(page), refusal);
    }
    const page = await open("/playground");
    await page.evaluate((data) => {
      probe.start();
      location.hash = `/share/1.${data}`;
    }, deflateSync(Buffer.alloc(1 << 30, " ")).toString("base64url"));
    await reportPage("link that inflates to 1 GiB", await response(page), main(page), /1 MiB/);
  });

  await runaways(program);
}
