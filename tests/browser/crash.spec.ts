// An engine that runs out of memory or of stack leaves the crash screen, and a way on.

import { deflateSync } from "node:zlib";
import { CHROMIUM } from "../../web/build/browsers";
import { editor, openPlayground, prompt, setEditorText } from "./bench";
import { expect, test } from "./fixtures";
import { main } from "./learner";
import { expectSaved } from "./stored";

/** 40 MiB, which is less than a command's budget, as on a small phone. */
test.use({ launchOptions: { ...CHROMIUM, args: [...CHROMIUM.args, "--js-flags=--wasm-max-mem-pages=640"] } });

const DOUBLING = "x=x; for i in {1..60}; do x=$x$x; done";

test("a link that fills the memory can be left behind", async ({ page, faults }) => {
  const scenario = { start: "", files: {}, actions: [{ command: DOUBLING }] };
  await page.goto(`./#/share/1.${deflateSync(JSON.stringify(scenario)).toString("base64url")}`);
  await expect(page.getByRole("alert")).toHaveText("Podplace has stopped");
  await page.getByRole("button", { name: "Go on without this link" }).click();
  await expect(editor(page)).toContainText("name: app");
  expect(faults.splice(0).join()).toContain("unreachable");
});

test("a full stack leaves the user's text on screen", async ({ page, faults }) => {
  await openPlayground(page);
  await setEditorText(page, "# keep me");
  await expectSaved(page, "keep me");
  await prompt(page).fill("for a in {1..9000}; do for b in {1..9000}; do true; done; done");
  // The engine reads the clock between two slices of work, so this overflows the stack beneath its frames.
  await page.evaluate(() => {
    const now = Date.now;
    const descend = (): number => descend() + 1;
    Date.now = () => (new Error().stack?.includes("wasm") ? descend() : now());
  });
  await prompt(page).press("Enter");
  await expect(page.getByRole("textbox", { name: "pod.yaml" })).toHaveValue("# keep me");
  await expect(main(page)).toContainText("call stack");

  await page.getByRole("button", { name: "Reload without opening the draft" }).click();
  await expect(editor(page)).not.toContainText("keep me");
  await expectSaved(page, "keep me");
  expect(faults.splice(0).join()).toContain("call stack");
});
