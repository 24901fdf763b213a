// What only a browser shows of the screen: borders that move, a term's meaning in place, and what keeps the focus.

import type { RequestListener } from "node:http";
import type { Locator } from "@playwright/test";
import { cell, editor, expectAccessible, nodeNames, nodesPane, openPlayground, table, terminal } from "./bench";
import { expect, test } from "./fixtures";
import { button, confirmImport, goal, heading, importBox, lesson, link, useSolution } from "./learner";

const COURSE = `format: 1
id: words
title: Words
---
id: first
kind: predict
title: About racks
lesson: A rack.
teaches: {rack: {name: rack, means: A frame that holds machines.}}
nodes: {node1: rack=a}
starter: "{apiVersion: v1, kind: Pod, metadata: {name: db}, spec: {containers: [{name: db, image: db}]}}"
checks: [{goal: Which fit?, pick: feasible}]
solution: node1
---
id: second
kind: cluster
title: Move it
recap: Machines stand in racks.
lesson: |
  \`\`\`yaml
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution: [] # a line that has to wrap
  \`\`\`
myth: Racks are clouds.
truth: They are steel.
shows: [labels]
nodes: {node1: rack=a}
checks: [{goal: "Change its [rack](term:rack).", object: node/node1, has: {metadata: {labels: {rack: b}}}}]
solution: kubectl label node node1 rack=b --overwrite
`;

const course: RequestListener = (_, response) => response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end(COURSE);

const boxOf = async (target: Locator) => (await target.boundingBox()) ?? { x: NaN, y: NaN, width: NaN, height: NaN };

test("each border moves by pointer and by key, is remembered, and goes back", async ({ page }) => {
  await page.goto("./#/exercise/blue-deployment");
  await button(page, "Show everything").click();
  const borders = [
    ["Width of the lesson", lesson(page), "width"],
    ["Width of the editor", terminal(page), "width"],
    ["Height of the editor", page.getByRole("region", { name: "YAML" }), "height"],
    ["Height of the nodes", nodesPane(page), "height"],
  ] as const;
  for (const [name, pane, side] of borders) {
    const border = page.getByRole("separator", { name });
    const size = async () => (await boxOf(pane))[side];
    const [usual, handle] = [await size(), await boxOf(border)];
    const [x, y] = [handle.x + handle.width / 2, handle.y + handle.height / 2];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 60, y + 60, { steps: 2 });
    await page.mouse.up();
    await expect.poll(async () => Math.abs((await size()) - usual - 60), name).toBeLessThan(12);

    const [dragged, share] = [await size(), Number(await border.getAttribute("aria-valuenow"))];
    await border.press(side === "width" ? "ArrowLeft" : "ArrowUp");
    await expect.poll(size, name).toBeLessThan(dragged - 8);
    expect(Number(await border.getAttribute("aria-valuenow"))).toBeLessThan(share);
    if (name === "Width of the lesson") {
      const chosen = await size();
      await page.reload();
      await expect.poll(async () => Math.abs((await size()) - chosen)).toBeLessThan(2);
    }
    await (side === "width" ? border.dblclick() : border.press("Enter"));
    await expect.poll(size, name).toBe(usual);
  }
  await expectAccessible(page);
});

test("a term opens in place, code wraps and copies whole, and Show everything stays under the pointer", async ({ page, serve }) => {
  await page.goto(`./?course=${(await serve(course)).url}#/exercise/second`);
  await expect(lesson(page).getByRole("heading", { level: 2 })).toHaveText(["What this chapter taught", "Your task"]);
  const copied = await lesson(page).getByRole("code").evaluate((code) => (getSelection()?.selectAllChildren(code), String(getSelection())));
  expect(copied.trim()).toBe(/spec:\n.*to wrap/s.exec(COURSE)?.[0].replaceAll("\n  ", "\n"));

  for (const [before, after] of [["Show everything", "Show less"], ["Show less", "Show everything"]] as const) {
    const { x, y, width } = await boxOf(button(page, before));
    await button(page, before).click();
    await expect(button(page, after)).toBeFocused();
    const now = await boxOf(button(page, after));
    expect([Math.round(now.x + now.width), now.y]).toEqual([Math.round(x + width), y]);
    await expect(terminal(page)).toHaveCount(after === "Show less" ? 1 : 0);
  }
  await expect(button(page, "Undo").or(button(page, "Reset"))).toHaveCount(0);
  await useSolution(page);
  await expect(lesson(page).locator("s")).toHaveText("Racks are clouds.");
  await expect(lesson(page)).toContainText(/False: Racks are clouds.\s*True: They are steel./);
  await button(page, "Reset").click();
  await expect(cell(page, "node1", "rack")).toHaveText("a");
  await expect(button(page, "Reset")).toBeFocused();

  const meaning = goal(page).getByRole("note");
  await button(goal(page), "rack").press("Enter");
  await expect(meaning).toContainText("A frame that holds machines.");
  await expect(meaning).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(meaning).toHaveCount(0);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(link(meaning, "Taught in: About racks")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(editor(page)).toContainText("name: db");
});

test("in an embed, a term's lesson opens in a tab of its own", async ({ page, serve }) => {
  await page.goto(`./?embed&course=${(await serve(course)).url}#/exercise/second`);
  await button(goal(page), "rack").click();
  const [tab] = await Promise.all([page.context().waitForEvent("page"), link(goal(page), "Taught in: About racks").click()]);
  await expect(heading(tab)).toHaveText("About racks");
  await expect(heading(page)).toHaveText("Move it");
});

test("a long table draws only the rows in sight, all of one height", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await openPlayground(page);
  await button(page, "Import").click();
  await importBox(page).fill(["name,zone", ...Array.from({ length: 200 }, (_, index) => `node${1000 + index},${index < 9 ? "east" : "far-north"}`)].join("\n"));
  await confirmImport(page).click();
  await expect(table(page)).toHaveAttribute("aria-rowcount", "201");
  await table(page).locator("..").evaluate((scroller) => void (scroller.scrollTop = scroller.scrollHeight));
  await expect(nodeNames(page).last()).toHaveText("node1199");
  await expect(nodeNames(page).last()).toBeInViewport({ ratio: 0.9 });
  const heights = await nodeNames(page).evaluateAll((names) => names.map((name) => name.getBoundingClientRect().height));
  expect([heights.length < 30, [...new Set(heights)]]).toEqual([true, [36]]);
});
