// The editor's files and the terminal's prompt, as keys and pastes reach them.

import type { Page } from "@playwright/test";
import { destination, editor, editorLines, exchanges, fileTabs, openPlayground, pod, prompt, run, setEditorText } from "./bench";
import { expect, test } from "./fixtures";
import { button, dialog, notice } from "./learner";

const nameField = (page: Page) => page.getByRole("textbox", { name: /^(File name|Rename)/ });

async function addFile(page: Page, name: string) {
  await button(page, "New file").click();
  await expect(nameField(page)).toBeFocused();
  await page.keyboard.type(`${name}\n`);
  await expect(editor(page)).toHaveAccessibleName(`YAML editor: ${name}.yaml`);
}

for (const viewport of [{ width: 1440, height: 900 }, { width: 360, height: 740 }]) {
  test(`with six files another can be added, and one renamed, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openPlayground(page);
    if (viewport.width === 360) await button(page, "YAML").click();
    for (const name of ["deployment", "stateful-set", "daemon-set", "disruption-budget", "priority-class"]) await addFile(page, name);
    await expect(fileTabs(page)).toHaveCount(6);
    await expect(button(page, "priority-class.yaml")).toBeInViewport({ ratio: 0.9 });
    await expect(button(page, "New file")).toBeInViewport({ ratio: 1 });
    await expect(editor(page)).toBeFocused();
    await page.keyboard.type("# mine");

    const name = nameField(page);
    await button(page, "New file").click();
    await expect(name).toBeInViewport({ ratio: 1 });
    expect((await name.boundingBox())!.width).toBeGreaterThan(200);
    await name.press("Escape");
    await expect(editor(page)).toBeFocused();

    await button(page, "Rename priority-class.yaml").click();
    await expect(name).toBeFocused();
    await page.keyboard.type("pod.yaml\n");
    await expect(page.getByRole("alert")).toHaveText("Another file has that name.");
    await name.fill("urgent");
    await page.keyboard.press("Enter");
    await expect(editor(page)).toHaveAccessibleName("YAML editor: urgent.yaml");
    await expect(editor(page)).toHaveText("# mine");
    await expect(fileTabs(page)).toHaveCount(6);
  });
}

test("a dialog that opens and closes leaves the editor its undo history", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, "# a slip");
  await button(page, "Export").click();
  await button(dialog(page), "Close").click();
  await expect(button(page, "Export")).toBeFocused();
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("kind: Pod");
});

test("a half-typed command outlasts a look at the timeline, and a reload", async ({ page }) => {
  await openPlayground(page);
  await prompt(page).fill("kubectl get");
  await button(page, "Timeline").click();
  await button(page, "Terminal").click();
  await expect(prompt(page)).toHaveValue("kubectl get");
  await prompt(page).fill("cat <<EOF\none");
  await page.reload();
  await expect(prompt(page)).toHaveValue("cat <<EOF\none");
  await expect(notice(page, "End the text with")).toBeVisible();
});

test("fast typing on a slow machine loses no key and reorders none", async ({ page, context }) => {
  await openPlayground(page, "zones");
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowUp");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 3 });
  const text = "# the quick brown fox jumps over the lazy dog 0123456789 节点";
  // No key waits for the one before it to be handled.
  await Promise.all([...text].map((key) => devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key })));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await expect(editorLines(page).first()).toHaveText(text);
  await expect(await run(page, "cat *.yaml | head -1")).toContainText(text);
});

test("a manifest that is pasted at the prompt is offered to the editor", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPlayground(page);
  await prompt(page).click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), pod("  nodeName: node3\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(notice(page, "That is a manifest, and not a command.")).toBeInViewport();
  await expect(prompt(page)).toHaveValue("");
  await expect(exchanges(page)).toHaveCount(0);

  await button(page, "Open it in the editor").click();
  await expect(editor(page)).toHaveAccessibleName("YAML editor: pasted-1.yaml");
  await expect(editor(page)).toBeFocused();
  await expect(destination(page)).toHaveText("node3");
});

test("an open quote gets another line, until it is closed or dropped", async ({ page }) => {
  await openPlayground(page);
  const awaited = notice(page, "Type the closing");
  await prompt(page).pressSequentially("echo 'one\n");
  await expect(awaited).toBeInViewport();
  await expect(exchanges(page)).toHaveCount(0);
  await page.keyboard.type("two' | wc -l\n");
  await expect(exchanges(page).getByText("2", { exact: true })).toBeVisible();
  await expect(awaited).toHaveCount(0);

  await page.keyboard.type('echo "three\n');
  await expect(awaited).toBeVisible();
  await page.keyboard.press("Control+c");
  await expect(awaited).toHaveCount(0);
  await expect(prompt(page)).toHaveValue("");
  await expect(exchanges(page)).toHaveCount(1);
});

test("the timeline opens at the present step", async ({ page }) => {
  await openPlayground(page);
  await run(page, Array.from({ length: 40 }, (_, step) => `kubectl label node node1 step=${step} --overwrite`).join("\n"));
  const step = (name: string) => button(page.getByRole("list", { name: "Timeline" }), name);
  await button(page, "Timeline").click();
  await expect(step("Label node1 with step=39")).toBeInViewport({ ratio: 0.9 });

  await step("Label node1 with step=19").click();
  await button(page, "Terminal").click();
  await button(page, "Timeline").click();
  await expect(step("Label node1 with step=19")).toHaveAttribute("aria-current", "step");
  await expect(step("Label node1 with step=19")).toBeInViewport({ ratio: 0.9 });
  await expect(step("The starting cluster")).not.toBeInViewport();
});
