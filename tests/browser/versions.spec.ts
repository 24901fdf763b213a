// The list of versions, in which whatever is taken off the screen can be found again.

import { editor, setEditorText } from "./bench";
import { expect, test } from "./fixtures";
import { button, dialog, expectPassed, showVersions, useSolution, versions } from "./learner";
import { inDatabase } from "./stored";

test("an attempt that Reset and Solution have replaced opens from the list, after a reload too", async ({ page }) => {
  await page.goto("./#/exercise/ssd-only");
  await setEditorText(page, "# first attempt");
  await button(page, "Reset").click();
  await expect(editor(page)).not.toContainText("first attempt");
  await setEditorText(page, "# second attempt");
  await useSolution(page);
  await expectPassed(page);

  await page.reload();
  await showVersions(page);
  await expect(versions(page)).toContainText([/Before the solution.*second attempt/, /Before starting over.*first attempt/]);
  await button(versions(page).last(), "Open").click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(editor(page)).toHaveText("# first attempt");
  await expect(button(page, /^Versions/)).toBeFocused();
});

test("a double click deletes one version, which Undo brings back, and a deletion outlasts a reload", async ({ page }) => {
  await page.goto("./#/exercise/ssd-only");
  for (const text of ["# older", "# newer"]) {
    await setEditorText(page, text);
    await button(page, "Reset").click();
    await expect(editor(page)).not.toContainText(text);
  }
  await showVersions(page);
  await button(versions(page).first(), "Delete").dblclick();
  await expect(versions(page)).toHaveText([/# older/]);
  await button(dialog(page), "Undo").press("Enter");
  await expect(versions(page)).toContainText(["# newer", "# older"]);
  await expect(dialog(page).locator(":focus")).toHaveCount(1);

  await button(versions(page).last(), "Delete").press("Enter");
  await expect(button(dialog(page), "Undo")).toBeFocused();
  await expect.poll(async () => Object.values(await inDatabase(page)).join()).not.toContain("# older");
  await page.reload();
  await showVersions(page);
  await expect(versions(page)).toHaveText([/# newer/]);
});
