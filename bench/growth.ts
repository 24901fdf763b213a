// How the cost of a whole job grows with it. Each run is held to its right result, so that none is quick by failing.

import { measure, type Run } from "./program";
import { figure, heading } from "./report";
import { manyDeployments, preemption, raceCluster, stuckCluster } from "./workloads";

const MOST_GROWTH = 30;

/** One run of a job of some size. */
type Job = (program: string, size: number) => Run;

function expecting(run: Run, pattern: RegExp, count: number): Run {
  if (run.status !== 0) throw new Error(`podplace failed: ${run.stderr}${run.stdout.slice(-1000)}`);
  const found = run.stdout.match(pattern)?.length ?? 0;
  if (found !== count) throw new Error(`The output has ${pattern} ${found} times, and not ${count}.`);
  return run;
}

/** Creates each manifest in turn, and lists the pods a minute later. */
function play(program: string, manifests: string[]): Run {
  const commands = manifests.map((manifest) => `kubectl create -f - >/dev/null <<'EOF'\n${manifest}\nEOF\n`);
  return measure(program, ["run", "-"], `${commands.join("")}sleep 60\nkubectl get pods\n`);
}

const explainReplicas: Job = (program, replicas) =>
  expecting(measure(program, ["explain", "-"], raceCluster(50, replicas)), /^default\/web-\S+ -> node/gm, replicas);

const explainStuck: Job = (program, nodes) =>
  expecting(measure(program, ["explain", "-"], stuckCluster(nodes, nodes / 10)), /^default\/stuck\S+ -> Pending/gm, nodes / 10);

const explainDeployments: Job = (program, count) =>
  expecting(measure(program, ["explain", "-"], manyDeployments(count, true)), /^default\/app\S+ -> node/gm, 2 * count);

function preempt(antiAffinity: boolean): Job {
  return (program, nodes) => expecting(play(program, preemption(nodes, antiAffinity)), /^urgent-.* Running /gm, nodes / 2);
}

function deploy(rules: boolean): Job {
  return (program, count) => expecting(play(program, [manyDeployments(count, rules)]), /^app.* Running /gm, 2 * count);
}

/** Each with its smaller size. */
const JOBS: [string, Job, number][] = [
  ["explain, 200 replicas", explainReplicas, 200],
  ["explain, 100 nodes and 10 Pending workloads", explainStuck, 100],
  ["preemption, 100 nodes", preempt(false), 100],
  ["the same with anti-affinity", preempt(true), 100],
  ["200 Deployments", deploy(false), 200],
  ["the same with Services and anti-affinity", deploy(true), 200],
  ["explain, those 200 Deployments", explainDeployments, 200],
];

export function growth(program: string): void {
  const cpuMs = (job: Job, size: number): number => Math.min(...[1, 2, 3].map(() => job(program, size).cpuMs));
  heading("CPU time of a job, and how it grows with ten times the input");
  for (const [name, job, size] of JOBS) {
    const base = cpuMs(job, size);
    figure(name, base, "ms");
    figure("  ten times that", cpuMs(job, 10 * size) / base, "x", MOST_GROWTH);
  }
  figure("5,000 Deployments", cpuMs(deploy(false), 5000), "ms");
}
