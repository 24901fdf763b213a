apiVersion: podplace/v1
kind: Snapshot
version: 2
eventsRecorded: 1
nodesCreated: 1
now: 1
origin: 1798319693
writes: 14
writesAtLastRequest: 14
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    podplace/origin: described
    podplace/slimmed: "true"
  creationTimestamp: "2026-12-26T21:14:53Z"
  labels:
    beta.kubernetes.io/os: linux
    kubernetes.io/hostname: fresh
    kubernetes.io/os: linux
  name: fresh
  resourceVersion: "8"
  uid: 5e2d5692-80a4-44e3-ad2b-c88ebc858860
spec: {}
status:
  allocatable:
    cpu: "2"
    memory: 4Gi
    pods: "110"
  capacity:
    cpu: "2"
    memory: 4Gi
    pods: "110"
  conditions:
  - lastTransitionTime: "2026-12-26T21:14:53Z"
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    podplace/origin: listed
    podplace/slimmed: "true"
  name: early
  namespace: default
  resourceVersion: "1"
spec:
  containers:
  - image: unknown
    imagePullPolicy: Always
    name: unknown
    resources:
      requests:
        cpu: 1700m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: fresh
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  terminationGracePeriodSeconds: 30
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    podplace/origin: described
    podplace/slimmed: "true"
  name: late
  namespace: default
  resourceVersion: "1"
spec:
  containers:
  - image: nginx
    imagePullPolicy: Always
    name: app
    resources:
      requests:
        cpu: 500m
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
apiVersion: podplace/v1
kind: SnapshotRecords
machines:
- {name: fresh, podsStarted: 1}
---
apiVersion: podplace/v1
kind: SnapshotRecords
pods:
- {address: 0, changedAfter: 1, machine: 0, name: early, node: fresh, serial: 9}
- {changedAfter: 3, document: 1, moment: 6, name: late, outcome: {pending: {failure: preemptionCannotHelp, message: 0}}, phase: Pending, serial: 11, unready: true}
---
apiVersion: podplace/v1
kind: SnapshotRecords
history:
- {namespace: [default, {kubernetes.io/metadata.name: default}]}
- {namespace: [kube-node-lease, {kubernetes.io/metadata.name: kube-node-lease}]}
- {namespace: [kube-public, {kubernetes.io/metadata.name: kube-public}]}
- {namespace: [kube-system, {kubernetes.io/metadata.name: kube-system}]}
- {node: fresh}
- {bind: [0, fresh]}
---
apiVersion: podplace/v1
kind: SnapshotRecords
events:
- {message: 0, number: 1, pod: 1, reason: FailedScheduling, source: scheduler, warning: true}
---
apiVersion: podplace/v1
kind: SnapshotRecords
reported:
- {agreement: same, message: 0, of: [Pod, default, late], writes: [0, 14]}
---
apiVersion: podplace/v1
kind: SnapshotRecords
messages:
- "0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate, preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod."
---
apiVersion: podplace/v1
kind: SnapshotEnd
