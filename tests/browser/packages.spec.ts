// What is shipped, installed in an empty folder outside the checkout.

import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { ROOT } from "../../web/build/folders";
import { staticFiles } from "../../web/build/server";
import { ANSWERS, solve } from "./answers";
import { test as base, expect } from "./fixtures";

const run = promisify(execFile);

const test = base.extend<{ folder: string }>({
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "podplace-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const TYPED_USE = `import type { GradedDetail } from "podplace";
const results: GradedDetail[] = [];
const element = document.querySelector("podplace-exercise")!;
element.addEventListener("ready", ({ detail }) => console.log(detail.exercise?.length));
element.addEventListener("click", (event) => console.log(event.clientX));
document.addEventListener("graded", ({ detail }) => results.push(detail));
document.body.append(document.createElement("podplace-exercise"));
// @ts-expect-error: a grade has no such field.
element.addEventListener("graded", ({ detail }) => console.log(detail.score));
`;

test("the npm tarball gives the site, the element and its types", async ({ page, serve, folder }) => {
  // Its `prepack` script would build `dist/` again.
  await run("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], { cwd: ROOT });
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run("npm", ["install", "--offline", "--no-audit", `./${tarball}`], { cwd: folder });

  writeFileSync(join(folder, "use.ts"), TYPED_USE);
  const tsc = ["--noEmit", "--strict", "--module", "preserve", "use.ts"];
  await run(join(ROOT, "node_modules/.bin/tsc"), tsc, { cwd: folder }).catch((error) => expect(error.stdout).toBeUndefined());

  writeFileSync(
    join(folder, "index.html"),
    `<script src="node_modules/podplace/dist/embed.js"></script><podplace-exercise exercise="ssd-only"></podplace-exercise>`,
  );
  await page.goto((await serve(staticFiles(folder))).url);
  await solve(page.frameLocator("iframe"), "ssd-only");
});

test("cargo install gives the program, with the course inside", async ({ folder }) => {
  test.setTimeout(20 * 60_000);
  // Cargo assumes that its git checkouts never change, and would reuse our crates as another commit left them.
  // So this build has a folder of its own, in which only the compiled dependencies are kept between runs.
  const target = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "install");
  await run("cargo", ["clean", "--workspace", "--target-dir", target], { cwd: ROOT });
  const options = ["--locked", "--debug", "--color", "never", "--root", folder, "--target-dir", target];
  const { stderr } = await run("cargo", ["install", "--git", pathToFileURL(ROOT).href, "podplace", ...options], { cwd: folder });
  expect(stderr).toContain("Compiling podplace-manifest");

  writeFileSync(join(folder, "pod.yaml"), ANSWERS["ssd-only"]);
  const grade = (id: string) => run(join(folder, "bin/podplace"), ["grade", id, "pod.yaml", "-o", "json"], { cwd: folder });
  expect(JSON.parse((await grade("ssd-only")).stdout)).toMatchObject({ passed: true });
  await expect(grade("linux-amd64")).rejects.toMatchObject({ code: 1 });
});
