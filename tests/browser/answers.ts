// Right answers to two exercises, and a small course, for the tests that need only something to solve.

import type { FrameLocator, Page } from "@playwright/test";
import { expect, setEditorText } from "./fixtures";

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
  id: "data-centre",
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

export function exercise(scope: Scope, id: keyof typeof ANSWERS) {
  return scope.locator(`.exercise[data-exercise="${id}"]`);
}

export async function solve(scope: Scope, id: keyof typeof ANSWERS) {
  await expect(exercise(scope, id)).toHaveAttribute("data-passed", "false");
  await setEditorText(scope, ANSWERS[id]);
  await expect(exercise(scope, id)).toHaveAttribute("data-passed", "true");
}
