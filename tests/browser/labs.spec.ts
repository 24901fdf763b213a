// The tutorials' labs, typed into the terminal.

import {
  chipsOn,
  destination,
  editor,
  editorLines,
  exchanges,
  expectAccessible,
  nodeCard,
  nodesPane,
  openPlayground,
  pendingChips,
  prompt,
  reasons,
  run,
  setEditorText,
} from "./bench";
import { expect, test } from "./fixtures";

function deployment(name: string, replicas: number, spec: string): string {
  return `apiVersion: apps/v1
kind: Deployment
metadata: {name: ${name}}
spec:
  replicas: ${replicas}
  selector: {matchLabels: {app: ${name}}}
  template:
    metadata: {labels: {app: ${name}}}
    spec:
      containers: [{name: nginx, image: nginx}]
      ${spec}
`;
}

function requiring(expression: string): string {
  const terms = `{nodeSelectorTerms: [{matchExpressions: [${expression}]}]}`;
  return `affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: ${terms}}}`;
}

test("a pod is Pending until a node is labelled", async ({ page }) => {
  await openPlayground(page, "pending");
  const pasted = "[root@master ~]# kubectl create -f my-first-deploy.yaml\n[root@master ~]# kubectl get pod";
  await expect(await run(page, pasted)).toContainText(/0\/1 +Pending/);
  await expect(await run(page, "kubectl describe pod | tail -10")).toContainText("0/2 nodes are available");

  await prompt(page).pressSequentially("kubectl lab");
  await prompt(page).press("Tab");
  await prompt(page).pressSequentially("node nod");
  await prompt(page).press("Tab");
  await prompt(page).pressSequentially("app=my-first-deploy");
  await prompt(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(prompt(page)).toHaveValue("kubectl label node node1 app=my-first-deploy");
  await prompt(page).press("Enter");
  await expect(destination(page)).toHaveText("node1");

  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "Enter"]) await prompt(page).press(key);
  await expect(exchanges(page).last()).toContainText(/1\/1 +Running/);

  const refused = await run(page, "kubectl label node node1 app=other");
  await expect(refused).toContainText("already has a value");
  await expect(refused.getByRole("paragraph")).toContainText("--overwrite");
  await run(page, "clear");
  await expect(exchanges(page)).toHaveCount(0);
});

test("blue goes to node01 by kubectl edit, and red to the control plane by a file", async ({ page }) => {
  await openPlayground(page, "exam");
  await run(page, "$ kubectl label node node01 color=blue\n$ kubectl create deployment blue --image=nginx --replicas=3");
  await expect(chipsOn(page, "controlplane")).not.toHaveCount(0);

  await run(page, "kubectl edit deployment blue");
  await expect(editor(page)).toBeFocused();
  await expect(editor(page)).toContainText("kind: Deployment");
  await page.keyboard.press("ControlOrMeta+End");
  await editorLines(page).filter({ hasText: "dnsPolicy" }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText(requiring("{key: color, operator: In, values: [blue]}"));
  await page.getByRole("button", { name: "Save" }).click();
  await expect(exchanges(page).last()).toContainText("deployment.apps/blue edited");
  await expect(chipsOn(page, "node01")).toHaveText(["blue", "blue", "blue"]);

  await run(page, "kubectl create deployment red --image=nginx --replicas=2 --dry-run=client -o yaml > red.yaml\nvi red.yaml");
  await expect(editor(page)).toContainText("name: red");
  await setEditorText(page, deployment("red", 2, requiring("{key: node-role.kubernetes.io/control-plane, operator: Exists}")));
  const previewed = nodesPane(page).getByTitle(/\(preview\)$/);
  await expect(chipsOn(page, "controlplane")).toHaveCount(2);
  await expect(chipsOn(page, "controlplane").and(previewed)).toHaveCount(2);
  await run(page, "kubectl create -f red.yaml");
  await expect(chipsOn(page, "controlplane")).toHaveText(["red", "red"]);
  await expect(previewed).toHaveCount(0);
});

test("tolerationSeconds count down to an eviction, and then a node is drained", async ({ page }) => {
  await openPlayground(page, "exam");
  const toleration = "tolerations: [{key: soon, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]";
  await run(page, `kubectl apply -f - <<EOF\n${deployment("web", 2, toleration)}EOF`);
  await run(page, "kubectl taint node node01 soon:NoExecute soon:NoSchedule");
  await expect(chipsOn(page, "node01")).toHaveText(/0:5\d left|1:00 left/);
  await page.getByRole("button", { name: "+10 s" }).click();
  await expect(chipsOn(page, "node01")).toHaveText(/0:4\d left|0:50 left/);
  await expect(reasons(page)).not.toContainText("fits no taint");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Skip/ }).click();
  await expect(chipsOn(page, "node01")).toHaveCount(0);
  await expect(chipsOn(page, "controlplane")).toHaveCount(2);

  await expect(await run(page, "kubectl drain controlplane")).toContainText("node/controlplane drained");
  await expect(pendingChips(page)).toHaveCount(2);
  await pendingChips(page).last().click();
  await expect(reasons(page)).toContainText("1 node(s) were unschedulable");
  await run(page, "kubectl uncordon controlplane");
  await expect(chipsOn(page, "controlplane")).toHaveCount(2);

  await page.getByRole("button", { name: "Power off" }).click();
  await expect(nodeCard(page, "controlplane").getByText("off", { exact: true })).toBeVisible();
});
