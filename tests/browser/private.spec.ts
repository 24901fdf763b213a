// What a dump holds beyond placement stays out of storage, links and exports.

import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { destination, openPlayground, run } from "./bench";
import { expect, test } from "./fixtures";
import { button, downloaded, drop, editor, expectSaved, file, stored } from "./learner";

const sample = (name: string) => readFileSync(`crates/scenario/tests/import/private/${name}`, "utf8");

async function open(page: Page) {
  await openPlayground(page);
  await expect(destination(page)).toBeVisible();
}

async function sharedText(page: Page): Promise<string> {
  await button(page, "share").click();
  const link = await page.locator("#share-link").inputValue();
  return inflateSync(Buffer.from(link.split("#/share/1.")[1] ?? "", "base64url")).toString();
}

for (const name of ["pending-pod.yaml", "secret.yaml", "dump.yaml", "nested.yaml"]) {
  test(`nothing private in ${name} outlives its import`, async ({ page }) => {
    await openPlayground(page);
    await button(page, "import").click();
    await page.locator("input[name=import]").setInputFiles(file(name, sample(name)));
    await expect(page.locator(".understood li", { hasText: "Secrets and ConfigMaps are dropped" })).toHaveCount(1);
    await button(page, "use-import").click();

    await expectSaved(page, "podplace/slimmed");
    const link = await sharedText(page);
    expect(link).toContain("podplace/slimmed");
    expect(link + JSON.stringify(await stored(page))).not.toMatch(/canary/i);
    await expect(page.locator(".private-values")).toHaveCount(0);
  });
}

test("a dump that is dropped on the editor is imported too", async ({ page }) => {
  await open(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "pod.yaml"));
    return transfer;
  }, sample("pending-pod.yaml"));
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await button(page, "use-import").click();
  await page.locator(".file-tabs").getByText("imported-1.yaml").click();
  await expect(editor(page)).toContainText("disktype: nvme");
  await expect(destination(page)).toHaveText("Pending");
  expect(await sharedText(page)).not.toMatch(/canary/i);
});

test("the export leaves imported objects out, and says so", async ({ page }) => {
  await open(page);
  await drop(page, "dump.yaml", sample("dump.yaml"));
  await button(page, "use-import").click();
  await run(page, "kubectl run mine --image=nginx");
  await button(page, "export").click();
  await expect(page.locator(".left-out")).toContainText("7 imported objects are left out");
  const yaml = await downloaded(page, "export-yaml");
  expect(yaml).toMatch(/^# 7 imported objects/);
  expect(yaml.match(/^kind: .*/gm)).toEqual(["kind: Pod"]);
});

test("older work opens whole, and Share names the values in it", async ({ page }) => {
  const scenario = { start: sample("dump.yaml"), files: {}, actions: [] };
  await open(page);
  await drop(page, "podplace-scenario.json", JSON.stringify({ format: "podplace-draft", version: 1, scenario }));
  await button(page, "use-import").click();
  await expectSaved(page, "CANARY-POD-ENV");
  await page.reload();
  await expect(page.locator('tr[data-node="n0"]')).toBeVisible();

  expect(await sharedText(page)).toContain("CANARY-POD-ENV");
  const warning = page.locator(".private-values");
  for (const named of ["env.DB_PASSWORD", "data.password", "providerID"]) await expect(warning).toContainText(named);
  await page.keyboard.press("Escape");
  await button(page, "export").click();
  await expect(warning).toContainText("env.DB_PASSWORD");
});
