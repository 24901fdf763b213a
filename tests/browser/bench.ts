// The workbench's panes, as its tests reach them: by role and name, as a screen reader does.

import AxeBuilder from "@axe-core/playwright";
import type { FrameLocator, Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

type Scope = Page | FrameLocator;

export const editor = (scope: Scope): Locator => scope.getByRole("textbox", { name: /^YAML / });
export const editorLines = (scope: Scope): Locator => editor(scope).locator("> div");
export const fileTabs = (page: Page): Locator => page.getByRole("group", { name: "Files" }).getByRole("button");
export const problems = (page: Page): Locator => page.getByRole("list", { name: "Problems" }).getByRole("listitem");
export const completions = (page: Page): Locator => page.getByRole("listbox", { name: "Completions" });

export const prompt = (page: Page): Locator => page.getByRole("textbox", { name: "Command" });
export const terminal = (page: Page): Locator => page.getByRole("region", { name: "Terminal" });
/** Each command that has ended, with what it printed. */
export const exchanges = (page: Page): Locator => page.getByRole("log").getByRole("article");
export const working = (page: Page): Locator => page.getByRole("group", { name: "Working" });

export const nodesPane = (page: Page): Locator => page.getByRole("region", { name: /^(Nodes|节点|節點)$/ });
export const table = (page: Page): Locator => page.getByRole("grid");
export const nodeNames = (page: Page): Locator => table(page).getByRole("rowheader");
/** The node of the pod that is being explained, or why it has none. */
export const destination = (page: Page): Locator => nodesPane(page).getByRole("group", { name: /^(Node|节点|節點)$/ });
export const nodeCard = (page: Page, node: string): Locator => nodesPane(page).getByRole("group", { name: node, exact: true });
export const chipsOn = (page: Page, node: string): Locator => nodeCard(page, node).getByRole("group", { name: "Pods" }).getByRole("button");
export const pendingChips = (page: Page): Locator => nodesPane(page).getByRole("group", { name: /Pending/ }).getByRole("button");
/** The verdicts in one line, where the nodes are on another tab. */
export const glance = (scope: Scope): Locator => scope.getByRole("group", { name: "Verdict" });

export const reasons = (page: Page): Locator => page.getByRole("region", { name: "Reasons" });
export const fixes = (page: Page): Locator => reasons(page).getByRole("group", { name: /^What (you could|would let)/ }).getByRole("listitem");

export const report = (page: Page): Locator => page.getByRole("region", { name: "Report" });
export const showTable = (page: Page): Promise<void> => nodesPane(page).getByRole("button", { name: /^(Table|表格)$/ }).click();

/** On the table, although a first visit opens on the steps. */
export async function openPlayground(page: Page, preset?: string) {
  await page.goto("./#/playground");
  await showTable(page);
  if (!preset) return;
  const presets = page.getByLabel("Choose an example");
  await presets.selectOption(preset);
  await expect(presets).toHaveValue(preset);
}

/** Replaces the editor's text in one edit, as pasting does. */
export async function setEditorText(scope: Scope, text: string) {
  await editor(scope).click();
  const { keyboard } = editor(scope).page();
  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText(text);
}

/** After a long drawing Yew leaves the rest, such as a move of the focus, to a timer of no delay. This one comes after it. */
export function drawn(page: Page) {
  return page.evaluate(() => new Promise((resolve) => setTimeout(() => setTimeout(resolve))));
}

export function row(page: Page, node: string): Locator {
  const header = page.getByRole("rowheader").getByText(node, { exact: true });
  return table(page).getByRole("row").filter({ has: header });
}

/** The cell in the node's row that stands under this heading. */
export function cell(page: Page, node: string, column: string): Locator {
  const header = `ancestor::table/thead//th[. = "${column}"]`;
  return row(page, node).locator(`xpath=*[${header} and position() = count(${header}/preceding-sibling::*) + 1]`);
}

export async function editCell(page: Page, node: string, column: string, text: string) {
  await cell(page, node, column).getByRole("button").click();
  await cell(page, node, column).getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

/** Runs a command, or several as if pasted, and gives the last one's part of the transcript. */
export async function run(page: Page, commands: string): Promise<Locator> {
  await prompt(page).fill(commands);
  await prompt(page).press("Enter");
  await expect(working(page)).toHaveCount(0);
  return exchanges(page).last();
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${page.url()} ${id}: ${html}`))).toEqual([]);
}

/** A Pod named `app`, with these lines at the end of its spec. */
export function pod(spec: string): string {
  return `apiVersion: v1\nkind: Pod\nmetadata:\n  name: app\nspec:\n  containers: [{name: app, image: nginx}]\n${spec}`;
}
