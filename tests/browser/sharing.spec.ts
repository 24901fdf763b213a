// Work that crosses the page's edge: share links, snippets, import and export.

import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { cell, destination, editCell, pod, run } from "./bench";
import { expect, setEditorText, test } from "./fixtures";
import { button, downloaded, drop, editor, expectSaved, file, go, nodeRows, notice } from "./learner";

const linkTo = (json: string) => `/share/1.${deflateSync(json).toString("base64url")}`;
const snippet = (page: Page, name: string) => page.locator(`#share-${name}`);

const SHOW_LABELS = `[root@master ~]# kubectl get nodes --show-labels
NAME    STATUS   ROLES    AGE   VERSION   LABELS
alpha   Ready    <none>   9d    v1.34.1   disktype=hdd,kubernetes.io/hostname=alpha,zone=east
beta    Ready    <none>   9d    v1.34.1   disktype=ssd,kubernetes.io/hostname=beta,zone=west
`;

test("a link carries the scenario, and leaves the visitor's own draft alone", async ({ page }) => {
  await page.goto("./");
  await editCell(page, "node1", "label:zone", "south");
  await setEditorText(page, "# 分享");
  await button(page, "share").click();
  const link = await snippet(page, "link").inputValue();
  await page.keyboard.press("Escape");
  await setEditorText(page, "# my own");

  await page.goto(link);
  await expect(editor(page)).toHaveText("# 分享");
  await expect(cell(page, "node1", "label:zone")).toContainText("south");
  await setEditorText(page, "# changed as a guest");
  await expectSaved(page, "as a guest");
  await go(page, "/playground");
  await expect(editor(page)).toHaveText("# my own");

  const route = new URL(link).hash;
  for (const [bad, message] of [
    [route.slice(0, -40), "cut short"],
    [route.replace("/1.", "/2."), "newer release"],
    [linkTo("[]"), "damaged"],
    [linkTo(" ".repeat(50 << 20)), "limit of 1 MiB"],
  ]) {
    await go(page, bad);
    await expect(page.locator(".fault")).toContainText(message);
  }
  await go(page, "/playground");
  await expect(editor(page)).toHaveText("# my own");
});

test("markup in a link's names, labels, files and commands shows as text", async ({ page }) => {
  const markup = "<img src=x onerror=document.title='ran'>";
  const node = (metadata: object) => JSON.stringify({ apiVersion: "v1", kind: "Node", metadata });
  const actions = [{ command: `kubectl label node one "a=${markup}"` }];
  await page.goto(`./#${linkTo(JSON.stringify({ start: node({ name: "one" }), files: { [markup]: markup }, actions }))}`);
  await expect(page.locator(".terminal")).toContainText(markup);
  await expect(page.locator(".file-tabs")).toContainText(markup);
  await expect(page.locator("main img:not(.cm-widgetBuffer)")).toHaveCount(0);

  await go(page, linkTo(JSON.stringify({ start: node({ name: markup, labels: { a: markup } }), files: {}, actions: [] })));
  await expect(page.locator("main")).toContainText(markup);
  await expect(page.locator("main img:not(.cm-widgetBuffer)")).toHaveCount(0);
});

test("the Share dialog names an exercise, a list or a chapter", async ({ page, site }) => {
  await page.goto("./#/exercise/ssd-only");
  await button(page, "share").click();
  await expect(snippet(page, "link")).toHaveValue(`${site}?lang=en#/exercise/ssd-only`);
  await expect(snippet(page, "element")).toHaveValue(
    `<script src="${site}embed.js" defer></script>\n<podplace-exercise exercise="ssd-only" lang="en"></podplace-exercise>`,
  );
  expect(await snippet(page, "iframe").inputValue()).toContain(`src="${site}?embed&amp;lang=en#/exercise/ssd-only"`);

  await page.locator(".chooser summary").click();
  await page.locator(".chooser fieldset").last().getByRole("checkbox").last().check();
  await expect(snippet(page, "link")).toHaveValue(/\?lang=en&exercises=ssd-only,[\w-]+$/);
  await page.getByLabel("The whole course").check();
  await page.getByLabel("The whole course").uncheck();
  const chapter = page.locator(".chooser fieldset").nth(1);
  await chapter.locator("legend input").check();
  const size = await chapter.locator("> label").count();
  await expect(snippet(page, "link")).toHaveValue(/&chapter=[\w-]+$/);
  await page.goto(await snippet(page, "link").inputValue());
  await expect(page.locator(".trail-count")).toHaveText(`1 / ${size}`);
});

test("a scenario too large for a link travels as a file", async ({ page }) => {
  await page.goto("./");
  await setEditorText(page, `# large\n# ${"x".repeat(1 << 20)}`);
  await button(page, "share").click();
  await expect(notice(page, "too large for a link")).toBeVisible();
  const saved = await downloaded(page, "save-file");
  await page.keyboard.press("Escape");
  await setEditorText(page, "# since");

  await drop(page, "podplace-scenario.json", saved);
  await button(page, "use-import").click();
  await expect(editor(page)).toContainText("# large");
});

test("pasted nodes are previewed, taken and given back, with no request made", async ({ page }) => {
  await page.goto("./");
  await button(page, "import").click();
  const requests: string[] = [];
  page.on("request", (request) => void requests.push(request.url()));
  await expect(page.getByRole("dialog")).toContainText("Nothing leaves your browser");
  await page.locator("textarea[name=import]").fill("what is this");
  await expect(page.locator(".import-preview .fault")).toBeVisible();
  await expect(button(page, "use-import")).toBeDisabled();

  await page.locator("textarea[name=import]").fill(SHOW_LABELS);
  await expect(page.locator(".understood dt")).toHaveText(["alpha", "beta"]);
  await expect(page.locator(".assumed")).toContainText(/taint/i);
  await button(page, "use-import").click();
  await expect(destination(page)).toHaveText("beta");
  await button(page, "undo-replace").click();
  await expect(destination(page)).toHaveText("node4");
  expect(requests).toEqual([]);
});

test("a file as PowerShell saves it imports, and both exports import again", async ({ page }) => {
  await page.goto("./");
  await button(page, "import").click();
  const utf16 = Buffer.from(`\ufeff${SHOW_LABELS.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.locator("input[name=import]").setInputFiles(file("nodes.txt", utf16));
  await button(page, "use-import").click();
  await expect(nodeRows(page)).toHaveCount(2);

  await button(page, "export").click();
  const exports = { "nodes.csv": await downloaded(page, "export-csv"), "cluster.yaml": await downloaded(page, "export-yaml") };
  await page.keyboard.press("Escape");
  for (const [name, text] of Object.entries(exports)) {
    await editCell(page, "beta", "label:zone", "north");
    await drop(page, name, text);
    await button(page, "use-import").click();
    await expect(cell(page, "beta", "label:zone")).toContainText("west");
  }
});

test("without nodes, running pods join the cluster and a manifest goes to the editor", async ({ page }) => {
  await page.goto("./");
  await expect(destination(page)).toHaveText("node4");
  await drop(page, "pods.yaml", pod("  nodeName: node2").replace("name: app", "name: resident"));
  await button(page, "use-import").click();
  await expect(await run(page, "kubectl get pod resident -o wide")).toContainText("node2");

  await drop(page, "mine.yaml", pod("  # keep this comment"));
  await button(page, "use-import").click();
  await expect(await run(page, "cat imported-1.yaml")).toContainText("keep this comment");
  await expect(nodeRows(page)).toHaveCount(4);
});
