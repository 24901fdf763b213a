// How soon, and in how much memory, the scripts and courses in `tests/runaway/` run out of their budget.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { inChromium, response } from "./browser";
import { measure } from "./program";
import { figure, heading } from "./report";

const FOLDER = join(import.meta.dirname, "../tests/runaway");
const [MOST_MS, MOST_MB] = [2000, 256];
/** What the terminal, a link and a course each say, so that a failure for another reason is not taken for one. */
const STOPPED = /podplace: stopped:|Podplace stopped/;

interface Result {
  name: string;
  ms: number;
  mb: number;
}

function expectStopped(name: string, said: string): void {
  if (!STOPPED.test(said)) throw new Error(`${name} was not stopped, but ended with: ${said.slice(-500)}`);
}

/** The worst of each measure, and every other miss. */
function report(results: Result[]): void {
  const [slowest, largest] = [Math.max(...results.map(({ ms }) => ms)), Math.max(...results.map(({ mb }) => mb))];
  figure(`median of ${results.length}`, results.map(({ ms }) => ms).sort((a, b) => a - b)[results.length >> 1] ?? 0, "ms");
  for (const { name, ms, mb } of results) {
    if (ms === slowest || ms > MOST_MS) figure(`${name}: time`, ms, "ms", MOST_MS);
    if (mb === largest || mb > MOST_MB) figure(`${name}: memory`, mb, "MB", MOST_MB);
  }
}

function inProgram(program: string, name: string): Result {
  const { ms, mb, stdout, stderr } = measure(program, [name.endsWith(".sh") ? "run" : "check", join(FOLDER, name)]);
  expectStopped(name, stdout + stderr);
  return { name, ms, mb };
}

export async function runaways(program: string): Promise<void> {
  const names = readdirSync(FOLDER);
  heading("Runaway scripts and courses, in the program");
  report(names.map((name) => inProgram(program, name)));

  heading("The same scripts as links, in the page (memory is the engine's)");
  await inChromium(async (open) => {
    const results: Result[] = [];
    for (const name of names.filter((name) => name.endsWith(".sh"))) {
      const scenario = { start: "", files: {}, actions: [{ command: readFileSync(join(FOLDER, name), "utf8") }] };
      const page = await open("/playground");
      await page.evaluate((data) => {
        probe.start();
        location.hash = `/share/1.${data}`;
      }, deflateSync(JSON.stringify(scenario)).toString("base64url"));
      const ms = await response(page);
      expectStopped(name, await page.getByRole("main").innerText());
      results.push({ name, ms, mb: await page.evaluate(() => probe.engineMb()) });
      await page.close();
    }
    report(results);
  });
}
