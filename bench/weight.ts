// What a first visit downloads.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipKb, weighFirstVisit } from "../tests/browser/weighing";
import { DIST } from "../web/build/folders";
import { SERVICE_WORKER } from "../web/js/host/layout";
import { inChromium } from "./browser";
import { figure, heading } from "./report";

export async function weight(): Promise<void> {
  heading("First visit to the exercise with the heaviest page, gzip");
  await inChromium(async (open, browser) => {
    const { lesson, grade } = await weighFirstVisit(await browser.newPage({ serviceWorkers: "block" }), "en");
    for (const path of grade) figure(path, gzipKb([path]), "kB");
    figure("until the lesson can be read", gzipKb(lesson), "kB", 60);
    figure("until the first grade", gzipKb(grade), "kB", 1200);

    const kept = await (await open("/playground")).evaluate(async () => {
      await navigator.serviceWorker.ready;
      const cache = await caches.open((await caches.keys()).join());
      return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(1));
    });
    // The page puts the engine there itself, unpacked.
    const later = [SERVICE_WORKER, ...kept].filter((path) => !grade.includes(path) && !path.endsWith(".wasm"));
    figure("fetched afterwards, for use offline", gzipKb(later), "kB");
    const assets = readdirSync(join(DIST, "assets")).map((name) => `assets/${name}`);
    figure("the teacher's pages, when first opened", gzipKb(assets.filter((path) => /teacher\.(code|style|en)-/.test(path))), "kB");
    figure("the engine without xz", gzipKb(assets.filter((path) => path.endsWith(".wasm"))), "kB");
  });
}
