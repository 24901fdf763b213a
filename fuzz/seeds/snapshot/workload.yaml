apiVersion: podplace/v1
kind: Snapshot
version: 2
eventsRecorded: 11
nodesCreated: 2
now: 26
origin: 1767225600
writes: 39
writesAtLastRequest: 39
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-01-01T00:00:00Z"
  generation: 1
  labels:
    app: web
  name: web
  namespace: default
  resourceVersion: "31"
  uid: 8be03433-6b43-4f76-ace3-b6ad4b82e823
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: nginx
        imagePullPolicy: Always
        name: nginx
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-01-01T00:00:00Z"
    lastUpdateTime: "2026-01-01T00:00:00Z"
    message: ReplicaSet "web-6786fbc5db" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-01-01T00:00:01Z"
    lastUpdateTime: "2026-01-01T00:00:01Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2026-01-01T00:00:00Z"
  labels:
    kubernetes.io/hostname: a
    zone: east
  name: a
  resourceVersion: "22"
  uid: a2de16f0-2a74-4158-ad2b-c88ebc858860
spec:
  taints:
  - effect: NoExecute
    key: k
    value: v
status:
  addresses:
  - address: 192.168.0.10
    type: InternalIP
  - address: a
    type: Hostname
  allocatable:
    cpu: "4"
    memory: 8Gi
    pods: "110"
  capacity:
    cpu: "4"
    memory: 8Gi
    pods: "110"
  conditions:
  - lastHeartbeatTime: "2026-01-01T00:00:00Z"
    lastTransitionTime: "2026-01-01T00:00:00Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-01-01T00:00:00Z"
    lastTransitionTime: "2026-01-01T00:00:00Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-01-01T00:00:00Z"
    lastTransitionTime: "2026-01-01T00:00:00Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-01-01T00:00:00Z"
    lastTransitionTime: "2026-01-01T00:00:00Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: a2de16f0-2a74-4158-ad2b-c88ebc858860
    containerRuntimeVersion: containerd://2.1.4
    kernelVersion: 6.8.0
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 1c6f0862e71407af6836c33b6f3a1c18
    operatingSystem: linux
    osImage: Ubuntu 24.04.3 LTS
    systemUUID: a2de16f0-2a74-4158-ad2b-c88ebc858860
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2026-01-01T00:00:00Z"
  labels:
    kubernetes.io/hostname: b
    rack: "1"
    zone: west
  name: b
  resourceVersion: "32"
  uid: 83a244bb-9df5-4d7d-a452-a1a393565bb7
spec: {}
status:
  addresses:
  - address: 192.168.0.11
    type: InternalIP
  - address: b
    type: Hostname
  allocatable:
    cpu: "4"
    memory: 8Gi
    pods: "110"
  capacity:
    cpu: "4"
    memory: 8Gi
    pods: "110"
  conditions:
  - lastHeartbeatTime: "2026-01-01T00:00:00Z"
    lastTransitionTime: "2026-01-01T00:00:00Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2026-01-01T00:00:00Z"
    lastTransitionTime: "2026-01-01T00:00:00Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2026-01-01T00:00:00Z"
    lastTransitionTime: "2026-01-01T00:00:00Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2026-01-01T00:00:00Z"
    lastTransitionTime: "2026-01-01T00:00:00Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  nodeInfo:
    architecture: amd64
    bootID: 83a244bb-9df5-4d7d-a452-a1a393565bb7
    containerRuntimeVersion: containerd://2.1.4
    kernelVersion: 6.8.0
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 2c45b39e19791671bce1934d0577a805
    operatingSystem: linux
    osImage: Ubuntu 24.04.3 LTS
    systemUUID: 83a244bb-9df5-4d7d-a452-a1a393565bb7
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-01-01T00:00:00Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 6786fbc5db
  name: web-6786fbc5db
  namespace: default
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: 8be03433-6b43-4f76-ace3-b6ad4b82e823
  resourceVersion: "30"
  uid: 491885ff-e9ec-4c6d-a851-066db5140072
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 6786fbc5db
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 6786fbc5db
    spec:
      containers:
      - image: nginx
        imagePullPolicy: Always
        name: nginx
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  generateName: web-6786fbc5db-
  labels:
    app: web
    pod-template-hash: 6786fbc5db
  name: web-6786fbc5db-xhrk9
  namespace: default
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-6786fbc5db
    uid: 491885ff-e9ec-4c6d-a851-066db5140072
spec:
  containers:
  - image: nginx
    imagePullPolicy: Always
    name: nginx
    resources: {}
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
  creationTimestamp: "2026-01-01T00:00:03Z"
  generation: 1
  labels:
    changed: since
    run: late
  name: late
  namespace: default
  resourceVersion: "36"
  uid: 5a7cdece-1861-49e7-a337-cc5b70deec0c
spec:
  containers:
  - image: a
    imagePullPolicy: Always
    name: late
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeSelector:
    zone: north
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
- {name: a, podsStarted: 1}
- {name: b, number: 1, offSince: 5, podsStarted: 1}
---
apiVersion: podplace/v1
kind: SnapshotRecords
controllers:
- {of: [Deployment, default, web]}
- {hasAsked: true, namesGenerated: 2, of: [ReplicaSet, default, web-6786fbc5db]}
---
apiVersion: podplace/v1
kind: SnapshotRecords
timers:
- [[Node, "", b], 55]
---
apiVersion: podplace/v1
kind: SnapshotRecords
pods:
- {address: 0, changedAfter: 5, createdAt: 1, decidedAt: 1, machine: 1, moment: 9, name: web-6786fbc5db-xhrk9, node: b, outcome: {placed: {node: b, tied: 0}}, readyAt: 1, scheduledAt: 1, serial: 24, startedAt: 1, workload: [Deployment, default, web]}
- {changedAfter: 6, createdAt: 3, decidedAt: 4, document: 1, moment: 13, name: late, outcome: {pending: {failure: preemptionCannotHelp, message: 0}}, phase: Pending, scheduledAt: 3, serial: 33, unready: true}
---
apiVersion: podplace/v1
kind: SnapshotRecords
pastPods:
- {controller: [ReplicaSet, web-6786fbc5db], labels: {app: web, pod-template-hash: 6786fbc5db}, name: web-6786fbc5db-lspnt, namespace: default}
---
apiVersion: podplace/v1
kind: SnapshotRecords
pastSpecs:
- {containers: [{image: "-", name: nginx}]}
---
apiVersion: podplace/v1
kind: SnapshotRecords
history:
- {namespace: [default, {kubernetes.io/metadata.name: default}]}
- {namespace: [kube-node-lease, {kubernetes.io/metadata.name: kube-node-lease}]}
- {namespace: [kube-public, {kubernetes.io/metadata.name: kube-public}]}
- {namespace: [kube-system, {kubernetes.io/metadata.name: kube-system}]}
- {pastNode: {metadata: {labels: {kubernetes.io/hostname: b, zone: west}, name: b}, status: {allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}}}
- {selector: [[ReplicaSet, default, web-6786fbc5db], {matchLabels: {app: web, pod-template-hash: 6786fbc5db}}]}
- {bind: [2, a]}
- {node: a}
- {terminating: 2}
- {clock: 1}
- {bind: [0, b]}
- {unbind: 2}
- {node: b}
---
apiVersion: podplace/v1
kind: SnapshotRecords
events:
- {message: 1, number: 1, object: [Deployment, default, web], reason: ScalingReplicaSet}
- {message: 2, number: 2, object: [ReplicaSet, default, web-6786fbc5db], reason: SuccessfulCreate}
- {at: 1, message: 3, number: 6, object: [ReplicaSet, default, web-6786fbc5db], reason: SuccessfulCreate}
- {at: 1, number: 7, pod: 0, reason: Scheduled}
- {at: 1, number: 9, pod: 0, reason: Started}
- {at: 3, message: 0, number: 10, pod: 1, reason: FailedScheduling, source: scheduler, warning: true}
- {at: 4, message: 0, number: 11, pod: 1, reason: FailedScheduling, source: scheduler, warning: true}
---
apiVersion: podplace/v1
kind: SnapshotRecords
messages:
- "0/2 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."
- Scaled up replica set web-6786fbc5db from 0 to 1
- "Created pod: web-6786fbc5db-lspnt"
- "Created pod: web-6786fbc5db-xhrk9"
---
apiVersion: podplace/v1
kind: SnapshotRecords
departures:
- {at: 1, cause: {taint: {key: k, toleration: missing, value: v}}, node: a, pod: [Pod, default, web-6786fbc5db-lspnt], workload: [Deployment, default, web]}
---
apiVersion: podplace/v1
kind: SnapshotEnd
