// Right answers to two exercises, and a small course, for the tests that need only something to solve.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Page } from "@playwright/test";
import { parse } from "yaml";
import { ROOT } from "../../web/build/folders";
import { setEditorText } from "./bench";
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

/** Its text holds what would end a script, or mean something to `String.replace`. */
export const OWN_COURSE = {
  title: "Aisles & <racks>",
  text: `format: 1
id: data-centre
title: Aisles & <racks>
---
id: cold-aisle
kind: write
title: Keep it cool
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

/** Waits until the page's heading is the exercise's title, in any language, and the engine has taken over from the early lesson. */
export async function expectExercise(scope: Scope, id: string) {
  const source = id === "cold-aisle" ? OWN_COURSE.text.slice(OWN_COURSE.text.indexOf("id: cold-aisle")) : readFileSync(join(ROOT, `course/exercises/${id}.yaml`), "utf8");
  const { title } = parse(source) as { title: string | Record<string, string> };
  const titles = (typeof title === "string" ? [title] : Object.values(title)).map((text) => text.replaceAll("`", ""));
  await expect(async () => expect(titles).toContain(await heading(scope).textContent())).toPass({ timeout: 30_000 });
  await expect(grade(scope)).toBeAttached();
}

export async function solve(scope: Scope, id: keyof typeof ANSWERS) {
  await expectExercise(scope, id);
  await expectPassed(scope, false);
  await setEditorText(scope, ANSWERS[id]);
  await expectPassed(scope);
}
