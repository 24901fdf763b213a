// The program's time for each pod, and how its time and memory grow.

import { execFileSync } from "node:child_process";
import { ROOT } from "../web/build/folders";
import { apply, type Run } from "./program";
import { figure, heading } from "./report";
import { raceCluster } from "./workloads";

/** The best of three whole runs, reading and printing included. */
function schedule(program: string, nodes: number, pods: number): Run {
  const runs = [1, 2, 3].map(() => apply(program, raceCluster(nodes, pods), ["-o", "json"]));
  const best = runs.reduce((best, run) => (run.ms < best.ms ? run : best));
  if (best.status !== 0) throw new Error(`podplace run failed: ${best.stderr}`);
  const placed = (JSON.parse(best.stdout) as { pods: { spec: object }[] }).pods.filter((pod) => "nodeName" in pod.spec);
  if (placed.length !== pods) throw new Error(`${placed.length} of ${pods} pods were placed.`);
  return best;
}

export function race(program: string): void {
  heading("The program's side of the race, whose target is a thirtieth of kube-scheduler's time");
  const command = ["tests/conformance/recorder/reference.py", "race", program];
  execFileSync("python3", [...command, "--alone"], { cwd: ROOT, stdio: "inherit" });
  console.log(`  For both sides: python3 ${command.join(" ")}`);
}

export function scaling(program: string): void {
  heading("Ten times the work, from 500 nodes and 1,000 pods");
  const base = schedule(program, 500, 1000);
  figure("time to begin with", base.ms, "ms");
  figure("memory to begin with", base.mb, "MB");
  const larger = { "5,000 nodes": schedule(program, 5000, 1000), "10,000 pods": schedule(program, 500, 10_000) };
  for (const [name, run] of Object.entries(larger)) {
    figure(`${name}: time`, run.ms / base.ms, "x", 10);
    figure(`${name}: memory`, run.mb / base.mb, "x", 10);
  }
}
