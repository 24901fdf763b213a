// Commands, links, drafts and courses that ask for too much: each ends or can be stopped, and leaves a way on.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { destination, editor, exchanges, openPlayground, pod, prompt, reasons, run, setEditorText, terminal } from "./bench";
import { expect, test } from "./fixtures";
import { button, heading, link, main, notice, showVersions, versions } from "./learner";
import { expectSaved } from "./stored";

const sample = (name: string) => readFileSync(new URL(`../runaway/${name}`, import.meta.url), "utf8").trim();
const ENDLESS = sample("nested-loops.sh");

function linkTo(...commands: string[]): string {
  const scenario = { start: "", files: {}, actions: commands.map((command) => ({ command })) };
  return `./#/share/1.${deflateSync(JSON.stringify(scenario)).toString("base64url")}`;
}

/** Gives the playground a draft with a command that its replay never gets past. */
async function storeEndlessDraft(page: Page) {
  const scenario = { start: "", files: { "pod.yaml": "# my draft" }, actions: [{ command: ENDLESS }] };
  await page.goto("./icon.svg");
  await page.evaluate(
    (draft) => localStorage.setItem("podplace:draft:playground:playground:1", draft),
    JSON.stringify({ format: "podplace-draft", version: 1, scenario }),
  );
}

test("a command past its budget fails, changes nothing and can be recalled", async ({ page }) => {
  await openPlayground(page);
  const command = `kubectl cordon node1; ${sample("doubling-file.sh")}`;
  const line = await run(page, command);
  await expect(line).toContainText("podplace: stopped: too much memory");
  await expect(line).toContainText("nothing has changed");
  await page.keyboard.press("ArrowUp");
  await expect(prompt(page)).toHaveValue(command);
  await expect(await run(page, "kubectl get nodes; cat f")).toContainText("cat: f: No such file");
  await expect(terminal(page)).not.toContainText("SchedulingDisabled");
});

test("a link past its budget says so, can be waited for, and can be stopped", async ({ page }) => {
  await page.goto(linkTo(ENDLESS));
  await expect(main(page)).toContainText("more steps than Podplace allows");
  await button(page, "Open it anyway").click();
  await button(page, "Stop").click();
  await expect(heading(page)).toHaveText("You stopped it before it had opened");
  await button(page, "Open it again").press("Enter");
  await button(page, "Stop").press("Enter");
  await main(page).getByRole("link", { name: "Playground" }).click();
  await expect(editor(page)).toContainText("name: app");
});

test("a long link opens whole for whoever waits", async ({ page }) => {
  const big = "echo 1234567 > big; for i in {1..18}; do cat big big > g; mv g big; done";
  await page.goto(linkTo(big, "for i in {1..60}; do cp big copy$i; done; rm big copy*; echo all done"));
  await button(page, "Open it anyway").click();
  await expect(exchanges(page).getByText("all done", { exact: true })).toBeVisible();
});

test("a link to a pod with thousands of rules opens, and says what it leaves out", async ({ page }) => {
  const terms = `[{matchExpressions: [${"{key: b, operator: Exists},".repeat(5000)}]}]`;
  const affinity = `  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: ${terms}}}}`;
  const scenario = { start: "{apiVersion: v1, kind: Node, metadata: {name: a}}", files: { "pod.yaml": pod(affinity) }, actions: [] };
  await page.goto(`./#/share/1.${deflateSync(JSON.stringify(scenario)).toString("base64url")}`);
  await expect(destination(page)).toHaveText("Pending");
  await expect(reasons(page)).toContainText("too many rules");
});

test("a draft that never opens can be stopped, and stays stored beside new work", async ({ page }) => {
  await storeEndlessDraft(page);
  await page.goto("./#/playground");
  await button(page, "Stop").click();
  await expect(notice(page, "It is kept as a version")).toBeVisible();
  await setEditorText(page, "# new work");
  await expectSaved(page, "# new work");
  await expectSaved(page, "# my draft");
  await page.reload();
  await expect(editor(page)).toHaveText("# new work");
  await showVersions(page);
  await expect(versions(page)).toContainText(["# my draft"]);
});

test("an exercise whose setup runs away says so, and leads back to its course", async ({ page }) => {
  await page.route("**/slow.yaml", (route) => route.fulfill({ body: sample("slow-setup-course.yaml") }));
  await page.goto("./?course=slow.yaml");
  await link(page, "Start the course").click();
  await expect(main(page)).toContainText("Podplace stopped setting up this cluster", { timeout: 120_000 });
  await main(page).getByRole("link", { name: "Course" }).click();
  await expect(button(page, "Back to the built-in course")).toBeVisible();
});

test("a course that never arrives can be stopped", async ({ page }) => {
  await page.route("**/silent.yaml", () => {});
  await page.goto("./?course=silent.yaml");
  await button(page, "Stop").click();
  await page.getByRole("link", { name: "Back to the built-in course" }).click();
  await expect(link(page, "Start the course")).toBeVisible();
});
