apiVersion: podplace/v1
kind: Snapshot
version: 2
eventsRecorded: 4
nodesCreated: 1
now: 4
origin: 1767225600
writes: 20
writesAtLastRequest: 20
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2026-01-01T00:00:00Z"
  labels:
    cpu: "1"
    kubernetes.io/hostname: a
  name: a
  resourceVersion: "8"
  uid: a2de16f0-2a74-4158-ad2b-c88ebc858860
spec: {}
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
    pods: "110"
  capacity:
    cpu: "4"
    memory: 8Gi
    pods: "110"
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  creationTimestamp: "2026-01-01T00:00:02Z"
  generation: 1
  name: keep
  namespace: default
  resourceVersion: "15"
  uid: 8c67f97f-2362-44b8-aef1-3f94d16046c4
spec:
  minAvailable: 1
  selector:
    matchLabels:
      run: low
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  creationTimestamp: "2026-01-01T00:00:00Z"
  generation: 1
  name: high
  resourceVersion: "9"
  uid: 02a6db96-18d7-4797-ad5d-9c6ef4fea027
preemptionPolicy: PreemptLowerPriority
value: 9
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    run: low
  name: low
  namespace: default
spec:
  containers:
  - image: a
    imagePullPolicy: Always
    name: a
    resources:
      requests:
        cpu: "1"
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    run: high
  name: high
  namespace: default
spec:
  containers:
  - image: a
    imagePullPolicy: Always
    name: a
    resources:
      requests:
        cpu: "1"
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
  priority: 9
  priorityClassName: high
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
---
apiVersion: podplace/v1
kind: SnapshotRecords
machines:
- {name: a, podsStarted: 2}
---
apiVersion: podplace/v1
kind: SnapshotRecords
pods:
- {address: 0, changedAfter: 4, createdAt: 1, decidedAt: 1, machine: 0, moment: 5, name: low, node: a, outcome: {placed: {node: a, tied: 0}}, readyAt: 1, scheduledAt: 1, serial: 10, startedAt: 1}
- {address: 1, changedAfter: 4, createdAt: 3, decidedAt: 3, document: 1, machine: 0, moment: 7, name: high, node: a, outcome: {placed: {node: a, tied: 0}}, readyAt: 3, scheduledAt: 3, serial: 16, startedAt: 3}
---
apiVersion: podplace/v1
kind: SnapshotRecords
history:
- {namespace: [default, {kubernetes.io/metadata.name: default}]}
- {namespace: [kube-node-lease, {kubernetes.io/metadata.name: kube-node-lease}]}
- {namespace: [kube-public, {kubernetes.io/metadata.name: kube-public}]}
- {namespace: [kube-system, {kubernetes.io/metadata.name: kube-system}]}
- {node: a}
- {clock: 1}
- {bind: [0, a]}
- {clock: 3}
- {bind: [1, a]}
---
apiVersion: podplace/v1
kind: SnapshotRecords
events:
- {at: 1, number: 1, pod: 0, reason: Scheduled}
- {at: 1, number: 2, pod: 0, reason: Started}
- {at: 3, number: 3, pod: 1, reason: Scheduled}
- {at: 3, number: 4, pod: 1, reason: Started}
---
apiVersion: podplace/v1
kind: SnapshotEnd
