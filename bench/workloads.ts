// The clusters that the benchmark schedules. The race's own are in `tests/conformance/recorder/timing.py`.

const HOST = "kubernetes.io/hostname";
const ZONE = "topology.kubernetes.io/zone";
const CONTAINERS = [{ name: "web", image: "nginx", resources: { requests: { cpu: "100m", memory: "128Mi" } } }];

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function list(items: object[]): string {
  return JSON.stringify({ apiVersion: "v1", kind: "List", items });
}

function node(index: number): object {
  const [name, room] = [`node${index}`, { cpu: "8", memory: "32Gi", pods: "110" }];
  const labels = { [HOST]: name, [ZONE]: ["east", "west", "north"][index % 3], disktype: ["ssd", "hdd"][index % 2] };
  return { apiVersion: "v1", kind: "Node", metadata: { name, labels }, status: { capacity: room, allocatable: room } };
}

/** Required and preferred node affinity, anti-affinity and a spread constraint: most plugins have work to do. */
export function demandingSpec(app: string): object {
  const labelSelector = { matchLabels: { app } };
  const among = (key: string, ...values: string[]): object => ({ matchExpressions: [{ key, operator: "In", values }] });
  return {
    containers: CONTAINERS,
    topologySpreadConstraints: [{ maxSkew: 1, topologyKey: ZONE, whenUnsatisfiable: "DoNotSchedule", labelSelector }],
    affinity: {
      podAntiAffinity: {
        preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 50, podAffinityTerm: { labelSelector, topologyKey: HOST } }],
      },
      nodeAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [among(ZONE, "east", "west")] },
        preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 80, preference: among("disktype", "ssd") }],
      },
    },
  };
}

function deploymentOf(app: string, replicas: number, podSpec: object): object {
  const labels = { app };
  const spec = { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: podSpec } };
  return { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: app }, spec };
}

export function deployment(replicas: number): object {
  return deploymentOf("web", replicas, demandingSpec("web"));
}

export function raceCluster(nodes: number, replicas: number): string {
  return list([...times(nodes, node), deployment(replicas)]);
}

/** The nodes, with pods of thirty applications already running. */
function runningCluster(nodes: number, pods: number): object[] {
  const pod = (index: number): object => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: `app${index % 30}-${index}`, namespace: "default", labels: { app: `app${index % 30}` } },
    spec: { nodeName: `node${index % nodes}`, containers: CONTAINERS },
    status: { phase: "Running" },
  });
  return [...times(nodes, node), ...times(pods, pod)];
}

/** As `kubectl get nodes,pods -o json` gives it. */
export function clusterDump(nodes: number, pods: number): string {
  return list(runningCluster(nodes, pods));
}

function asking(cpu: string): object {
  return { containers: [{ name: "web", image: "nginx", resources: { requests: { cpu } } }] };
}

/** No two of an application's pods on one node. */
function apart(app: string): object {
  const term = { labelSelector: { matchLabels: { app } }, topologyKey: HOST };
  return { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } } };
}

/** Three running pods for each node, and Deployments of one pod that are Pending for four kinds of reason in turn. */
export function stuckCluster(nodes: number, workloads: number): string {
  const stuck = (index: number): object => {
    const specs = [
      { containers: CONTAINERS, nodeSelector: { pool: `pool${index}` } },
      asking(`${9000 + index}m`),
      // It would fit on an empty node.
      asking(`${7800 + index}m`),
      { containers: CONTAINERS, nodeSelector: { disktype: "sdd" } },
    ];
    return deploymentOf(`stuck${index}`, 1, specs[index % specs.length] ?? {});
  };
  return list([...runningCluster(nodes, 3 * nodes), ...times(workloads, stuck)]);
}

/** Two manifests. The first fills each node with four pods. Each pod of the second, one for two nodes, must evict two. */
export function preemption(nodes: number, antiAffinity: boolean): string[] {
  const urgent = { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass", metadata: { name: "urgent" }, value: 1000 };
  const spec = { ...asking("4"), priorityClassName: "urgent", ...(antiAffinity ? apart("urgent") : {}) };
  const full = [...times(nodes, node), urgent, deploymentOf("filler", 4 * nodes, asking("2"))];
  return [list(full), list([deploymentOf("urgent", nodes / 2, spec)])];
}

/** Deployments of two pods in one namespace, on 100 nodes. With `rules`, each has a Service and anti-affinity. */
export function manyDeployments(count: number, rules: boolean): string {
  const application = (index: number): object[] => {
    const app = `app${index}`;
    const service = { apiVersion: "v1", kind: "Service", metadata: { name: app }, spec: { selector: { app }, ports: [{ port: 80 }] } };
    return rules ? [service, deploymentOf(app, 2, { ...asking("10m"), ...apart(app) })] : [deploymentOf(app, 2, asking("10m"))];
  };
  return list([...times(100, node), ...times(count, application).flat()]);
}
