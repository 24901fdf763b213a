// From the overview's search to an exercise, and from there to a review.

import { expect, test } from "./fixtures";
import { go, goal, heading, link, main, useSolution } from "./learner";

test("an exercise is found as its field is typed, and help with it leads to a review", async ({ page }) => {
  await page.goto("./#/course");
  const [search, field] = [page.getByRole("search"), page.getByRole("searchbox", { name: "Search the course" })];
  await field.pressSequentially("maxskew");
  await expect(field).toBeFocused();
  await expect(field).toHaveValue("maxskew");
  await expect(search.getByRole("term")).toHaveText("skew");
  await search.getByRole("listitem").first().getByRole("link").press("Enter");
  await expect(page).toHaveURL(/spread-over-zones$/);

  await useSolution(page);
  await expect(goal(page)).toContainText("Solved with help");
  await go(page, "/course");
  const topics = page.getByRole("region", { name: "Topics" });
  await expect(topics.getByRole("listitem").filter({ hasText: "Revisit" }).getByRole("img").first()).toHaveAccessibleName("Solved with help");
  await link(topics, "Review").click();
  await link(page, "Start the review").click();
  await expect(main(page)).toContainText("Why this drill?");
  for (const name of ["Next", "Finish"]) await link(page, name).click();
  await expect(heading(page)).toHaveText("End of the review");
});
