// Right answers to two exercises, and a small course, for the tests that need only something to solve.

import type { FrameLocator, Page } from "@playwright/test";
import { setEditorText } from "./bench";
import { exercise } from "./course";
import { expect } from "./fixtures";
import { expectPassed, grade, heading } from "./learner";

type Scope = Page | FrameLocator;

export function podSelecting(labels: string) {
  return `apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  nodeSelector: {${labels}}
  containers: [{name: app, image: nginx}]
`;
}

export const ANSWERS = {
  "ssd-only": podSelecting("disktype: ssd"),
  "linux-amd64": podSelecting("kubernetes.io/os: linux, kubernetes.io/arch: amd64"),
  "cold-aisle": podSelecting("aisle: cold"),
};

const COLD_AISLE = "Keep it cool";

/** Its text holds what would end a script, or mean something to `String.replace`. */
export const OWN_COURSE = {
  title: "Aisles & <racks>",
  text: `format: 1
id: data-centre
title: Aisles & <racks>
---
id: cold-aisle
kind: write
title: ${COLD_AISLE}
lesson: "Some aisles are cold: \`</script> $& <!--\` 冷通道."
nodes:
  node1: aisle=hot
  node2: aisle=cold
checks:
  - goal: The pod may run exactly in the cold aisle.
    allowed: aisle=cold
solution: ${JSON.stringify(ANSWERS["cold-aisle"])}
starter:
  replace: {"aisle: cold": ""}
`,
};

/** Waits until the page's heading is the exercise's title, in any language, and the engine has taken over from the early page. */
export async function expectExercise(scope: Scope, id: string) {
  const title = id === "cold-aisle" ? COLD_AISLE : exercise(id).title;
  const titles = (typeof title === "string" ? [title] : Object.values(title)).map((text) => text.replaceAll("`", ""));
  await expect(async () => expect(titles).toContain(await heading(scope.locator("#app")).textContent())).toPass({ timeout: 30_000 });
  await expect(grade(scope.locator("#app"))).toBeAttached();
}

export async function solve(scope: Scope, id: keyof typeof ANSWERS) {
  await expectExercise(scope, id);
  await expectPassed(scope, false);
  await setEditorText(scope, ANSWERS[id]);
  await expectPassed(scope);
}
