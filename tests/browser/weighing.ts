// What a first visit downloads, as the host sends it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { DIST } from "../../web/build/folders";
import { listen, staticFiles } from "../../web/build/server";

export interface Weights {
  /** The files that are asked for until the lesson is on screen. */
  lesson: string[];
  /** Those, and the files that are asked for until an answer is graded. */
  grade: string[];
}

export function gzipKb(paths: string[]): number {
  return paths.reduce((kb, path) => kb + gzipSync(readFileSync(join(DIST, path)), { level: 9 }).length / 1000, 0);
}

/** Of the exercise with the heaviest page in that language. */
export async function weighFirstVisit(page: Page, language: string): Promise<Weights> {
  const pages = readdirSync(join(DIST, "assets")).filter((name) => name.startsWith(`early.${language}.`));
  const [heaviest] = pages.map((name) => ({ name, kb: gzipKb([`assets/${name}`]) })).sort((a, b) => b.kb - a.kb);
  const exercise = /^early\.[^.]+\.(.+)-\w+\.js$/.exec(heaviest?.name ?? "")?.[1];

  // The browser asks for the last two when it likes.
  const asked = new Set(["index.html", "icon.svg", "manifest.webmanifest"]);
  const files = staticFiles(DIST);
  const host = await listen((request, response) => {
    if (request.url?.startsWith("/assets/")) asked.add(request.url.slice(1));
    files(request, response);
  });
  try {
    await page.goto(`${host.url}?lang=${language}#/exercise/${exercise}`);
    await page.locator("#app .goal").waitFor();
    // The next chapter is asked for only now, and is counted all the same.
    await page.waitForLoadState("networkidle");
  } finally {
    host.close();
  }
  const grade = [...asked];
  return { lesson: grade.slice(0, grade.indexOf(`assets/${heaviest?.name}`) + 1), grade };
}
