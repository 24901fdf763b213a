// What a dump holds beyond placement stays out of storage, links and exports.

import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { destination, editor, openPlayground, row, run } from "./bench";
import { expect, test } from "./fixtures";
import { button, confirmImport, dialog, downloaded, drop, file, filePicker, sharedLink } from "./learner";
import { expectSaved, inDatabase, inLocalStorage } from "./stored";

const sample = (name: string) => readFileSync(`crates/scenario/tests/import/private/${name}`, "utf8");

async function open(page: Page) {
  await openPlayground(page);
  await expect(destination(page)).toBeVisible();
}

async function sharedText(page: Page): Promise<string> {
  await button(page, "Share").click();
  const address = await sharedLink(page).inputValue();
  return inflateSync(Buffer.from(address.split("#/share/2.")[1], "base64url")).toString();
}

for (const name of ["pending-pod.yaml", "secret.yaml", "dump.yaml", "nested.yaml"]) {
  test(`nothing private in ${name} outlives its import`, async ({ page }) => {
    await openPlayground(page);
    await button(page, "Import").click();
    await filePicker(page, "Choose files").setInputFiles(file(name, sample(name)));
    await expect(page.getByRole("region", { name: "Understood" }).getByText("Secrets and ConfigMaps are dropped")).toHaveCount(1);
    await confirmImport(page).click();

    await expectSaved(page, "podplace/slimmed");
    const shared = await sharedText(page);
    expect(shared).toContain("podplace/slimmed");
    expect(JSON.stringify([shared, await inDatabase(page), await inLocalStorage(page)])).not.toMatch(/canary/i);
    await expect(page.getByRole("alert", { name: "values that may be private" })).toHaveCount(0);
  });
}

test("a dump that is dropped on the editor is imported too", async ({ page }) => {
  await open(page);
  await drop(page, "pod.yaml", sample("pending-pod.yaml"), editor(page));
  await confirmImport(page).click();
  await expect(page.getByRole("region", { name: "Report" })).toContainText("The input has no nodes");
  expect(await sharedText(page)).not.toMatch(/canary/i);
});

test("the export leaves imported objects out, and says so", async ({ page }) => {
  await open(page);
  await drop(page, "dump.yaml", sample("dump.yaml"));
  await confirmImport(page).click();
  await run(page, "kubectl run mine --image=nginx");
  await button(page, "Export").click();
  await expect(dialog(page)).toContainText("7 imported objects are left out");
  const yaml = await downloaded(button(page, "Manifests"), "podplace-manifests.yaml");
  expect(yaml).toMatch(/^# 7 imported objects/);
  expect(yaml.match(/^kind: .*/gm)).toEqual(["kind: Pod"]);
});

test("older work opens whole, and Share names the values in it", async ({ page }) => {
  const scenario = { start: sample("dump.yaml"), files: {}, actions: [] };
  await open(page);
  await drop(page, "podplace-scenario.json", JSON.stringify({ format: "podplace-draft", version: 1, scenario }));
  await confirmImport(page).click();
  await expectSaved(page, "CANARY-POD-ENV");
  await page.reload();
  await expect(row(page, "n0")).toBeVisible();

  expect(await sharedText(page)).toContain("CANARY-POD-ENV");
  const warning = page.getByRole("alert", { name: "values that may be private" });
  for (const named of ["env.DB_PASSWORD", "data.password", "providerID"]) await expect(warning).toContainText(named);
  await page.keyboard.press("Escape");
  await button(page, "Export").click();
  await expect(warning).toContainText("env.DB_PASSWORD");
});
