// The clusters that the benchmark schedules. The race's is that of `tests/conformance/recorder/timing.py`.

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

export function deployment(replicas: number): object {
  const labels = { app: "web" };
  const template = { metadata: { labels }, spec: demandingSpec("web") };
  const spec = { replicas, selector: { matchLabels: labels }, template };
  return { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, spec };
}

export function raceCluster(nodes: number, replicas: number): string {
  return list([...times(nodes, node), deployment(replicas)]);
}

/** As `kubectl get nodes,pods -o json` gives it, with pods of thirty applications already running. */
export function clusterDump(nodes: number, pods: number): string {
  const pod = (index: number): object => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: `app${index % 30}-${index}`, namespace: "default", labels: { app: `app${index % 30}` } },
    spec: { nodeName: `node${index % nodes}`, containers: CONTAINERS },
    status: { phase: "Running" },
  });
  return list([...times(nodes, node), ...times(pods, pod)]);
}
