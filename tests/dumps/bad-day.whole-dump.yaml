apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"a1","kubernetes.io/os":"linux","topology.kubernetes.io/zone":"a"},"name":"a1"},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"},"capacity":{"cpu":"4","memory":"8Gi","pods":"110"}}}
    creationTimestamp: "2026-12-31T22:15:07Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: a1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: a1
    resourceVersion: "82"
    uid: ea694f6d-1951-4a24-8e8a-f828f41bbcd3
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
    conditions:
    - lastHeartbeatTime: "2026-12-31T22:15:07Z"
      lastTransitionTime: "2026-12-31T22:15:07Z"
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
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"b1","kubernetes.io/os":"linux","topology.kubernetes.io/zone":"b"},"name":"b1"},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"},"capacity":{"cpu":"4","memory":"8Gi","pods":"110"}}}
    creationTimestamp: "2026-12-31T22:15:07Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: b1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: b
    name: b1
    resourceVersion: "83"
    uid: c88ecaf4-1ce2-4a22-b1dc-1a2baf69f031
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
    conditions:
    - lastHeartbeatTime: "2026-12-31T22:15:07Z"
      lastTransitionTime: "2026-12-31T22:15:07Z"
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
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"c1","kubernetes.io/os":"linux","pool":"batch","topology.kubernetes.io/zone":"c"},"name":"c1"},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"},"capacity":{"cpu":"4","memory":"8Gi","pods":"110"}}}
    creationTimestamp: "2026-12-31T22:15:07Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: c1
      kubernetes.io/os: linux
      pool: batch
      topology.kubernetes.io/zone: c
    name: c1
    resourceVersion: "100"
    uid: d6d73b9c-d87c-4a36-b616-351eb803df20
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: "2026-12-31T22:15:18Z"
    unschedulable: true
  status:
    allocatable:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T22:15:07Z"
      lastTransitionTime: "2026-12-31T22:15:07Z"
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
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"cp","kubernetes.io/os":"linux","node-role.kubernetes.io/control-plane":"","topology.kubernetes.io/zone":"a"},"name":"cp"},"spec":{"taints":[{"effect":"NoSchedule","key":"node-role.kubernetes.io/control-plane"}]},"status":{"allocatable":{"cpu":"2","memory":"8Gi","pods":"110"},"capacity":{"cpu":"2","memory":"8Gi","pods":"110"}}}
    creationTimestamp: "2026-12-31T22:15:07Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: cp
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
      topology.kubernetes.io/zone: a
    name: cp
    resourceVersion: "75"
    uid: 808a57dc-0d57-437f-b3a4-1bebc95e42c1
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  status:
    allocatable:
      cpu: "2"
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "2"
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T22:15:07Z"
      lastTransitionTime: "2026-12-31T22:15:07Z"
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
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"g1","kubernetes.io/os":"linux","pool":"gpu","topology.kubernetes.io/zone":"b"},"name":"g1"},"spec":{"taints":[{"effect":"NoSchedule","key":"gpu","value":"true"}]},"status":{"allocatable":{"cpu":"8","memory":"8Gi","pods":"110"},"capacity":{"cpu":"8","memory":"8Gi","pods":"110"}}}
    creationTimestamp: "2026-12-31T22:15:07Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.io/hostname: g1
      kubernetes.io/os: linux
      pool: gpu
      topology.kubernetes.io/zone: b
    name: g1
    resourceVersion: "85"
    uid: 1b9e2d54-c3b9-435d-a324-a398c4af86bb
  spec:
    taints:
    - effect: NoSchedule
      key: gpu
      value: "true"
  status:
    allocatable:
      cpu: "8"
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "8"
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T22:15:07Z"
      lastTransitionTime: "2026-12-31T22:15:07Z"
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
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:23Z"
    generateName: cache-6dbc7dd685-
    generation: 1
    labels:
      app: cache
      pod-template-hash: 6dbc7dd685
    name: cache-6dbc7dd685-shjg8
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cache-6dbc7dd685
      uid: 2cbfcbc4-7d48-4d15-a2d7-63e34707c1b0
    resourceVersion: "112"
    uid: 64436235-e081-433a-a980-946450d20950
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b1
    nodeSelector:
      topology.kubernetes.io/zone: b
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:23Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:23Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:23Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:23Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T22:15:23Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T22:15:23Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:39Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: db-86d58c858
      statefulset.kubernetes.io/pod-name: db-0
    name: db-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: d5fca29e-66ba-424c-afad-5d8f07861dfe
    resourceVersion: "280"
    uid: 03142491-5298-48f3-b2ff-7e0d5d555223
  spec:
    containers:
    - image: postgres:17
      imagePullPolicy: IfNotPresent
      name: db
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-0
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
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-0
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:39Z"
      message: '0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims.
        not found'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:29Z"
    generateName: apart-96484f96-
    generation: 1
    labels:
      app: apart
      pod-template-hash: 96484f96
    name: apart-96484f96-7fmxp
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: apart-96484f96
      uid: 371edb5e-b669-474e-8d99-09dfbb33ee45
    resourceVersion: "153"
    uid: eb41821d-3d45-4051-bb25-7925bdd7d77d
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: apart
          topologyKey: kubernetes.io/hostname
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b1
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:29Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:29Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:29Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:29Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T22:15:29Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T22:15:29Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:29Z"
    generateName: apart-96484f96-
    generation: 1
    labels:
      app: apart
      pod-template-hash: 96484f96
    name: apart-96484f96-ntpgk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: apart-96484f96
      uid: 371edb5e-b669-474e-8d99-09dfbb33ee45
    resourceVersion: "154"
    uid: 87b709fc-cad2-4cc7-b3b8-e30a6045cddd
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: apart
          topologyKey: kubernetes.io/hostname
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a1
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:29Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:29Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:29Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:29Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T22:15:29Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T22:15:29Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:29Z"
    generateName: apart-96484f96-
    generation: 1
    labels:
      app: apart
      pod-template-hash: 96484f96
    name: apart-96484f96-tx5gb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: apart-96484f96
      uid: 371edb5e-b669-474e-8d99-09dfbb33ee45
    resourceVersion: "146"
    uid: bde08aba-0a31-488d-b227-222827822513
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: apart
          topologyKey: kubernetes.io/hostname
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:29Z"
      message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
        match pod anti-affinity rules, 2 node(s) had untolerated taint(s). no new
        claims to deallocate, preemption: 0/5 nodes are available: 2 No preemption
        victims found for incoming pod, 3 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    generateName: big-8558bd4c7f-
    generation: 1
    labels:
      app: big
      pod-template-hash: 8558bd4c7f
    name: big-8558bd4c7f-gjtp8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: big-8558bd4c7f
      uid: 8d7da1eb-eed0-44d6-b001-343c2cd5470d
    resourceVersion: "218"
    uid: 4a008f3d-40ea-49ae-b360-23d78e14672f
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: "2"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b1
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T22:15:35Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T22:15:35Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    generateName: big-8558bd4c7f-
    generation: 1
    labels:
      app: big
      pod-template-hash: 8558bd4c7f
    name: big-8558bd4c7f-hv9q8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: big-8558bd4c7f
      uid: 8d7da1eb-eed0-44d6-b001-343c2cd5470d
    resourceVersion: "207"
    uid: a408eefa-dc1f-4af8-bcb2-ca05c936f991
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: "2"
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 Insufficient
        cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption:
        0/5 nodes are available: 2 No preemption victims found for incoming pod, 3
        Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    generateName: big-8558bd4c7f-
    generation: 1
    labels:
      app: big
      pod-template-hash: 8558bd4c7f
    name: big-8558bd4c7f-j2c6v
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: big-8558bd4c7f
      uid: 8d7da1eb-eed0-44d6-b001-343c2cd5470d
    resourceVersion: "224"
    uid: 8a5521b3-7b3a-41c3-acde-f3b629286cdb
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: "2"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a1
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T22:15:35Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T22:15:35Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    generateName: big-8558bd4c7f-
    generation: 1
    labels:
      app: big
      pod-template-hash: 8558bd4c7f
    name: big-8558bd4c7f-v4xwv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: big-8558bd4c7f
      uid: 8d7da1eb-eed0-44d6-b001-343c2cd5470d
    resourceVersion: "226"
    uid: 998d82cf-4803-402a-82ee-09d0c03250df
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: "2"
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 Insufficient
        cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption:
        0/5 nodes are available: 2 No preemption victims found for incoming pod, 3
        Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"name":"held","namespace":"shop"},"spec":{"containers":[{"image":"nginx:1.27","name":"app"}],"schedulingGates":[{"name":"example.com/approval"}]}}
    creationTimestamp: "2026-12-31T22:15:39Z"
    generation: 1
    name: held
    namespace: shop
    resourceVersion: "282"
    uid: 67be8a94-efa9-4377-9d25-c08fa5a2ee72
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    schedulingGates:
    - name: example.com/approval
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:39Z"
      message: Scheduling is blocked due to non-empty scheduling gates
      reason: SchedulingGated
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:26Z"
    generateName: near-959758664-
    generation: 1
    labels:
      app: near
      pod-template-hash: "959758664"
    name: near-959758664-qnsjk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: near-959758664
      uid: a559d82c-f088-4857-8a52-11acf5602ad6
    resourceVersion: "128"
    uid: 483e7b93-11a7-49e7-a154-627fbc13861b
  spec:
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: cache
          namespaceSelector:
            matchLabels:
              team: data
          topologyKey: kubernetes.io/hostname
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b1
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:26Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:26Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:26Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:26Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T22:15:26Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T22:15:26Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    generateName: nightly-86df65774-
    generation: 1
    labels:
      app: nightly
      pod-template-hash: 86df65774
    name: nightly-86df65774-8skps
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: nightly-86df65774
      uid: d25f02eb-67b6-4a01-8d8f-ce7389c8cddf
    resourceVersion: "214"
    uid: 9f506cae-647c-4ec3-b95c-6d2752c71109
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: batch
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
        match Pod''s node affinity/selector, 2 node(s) had untolerated taint(s). no
        new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    generateName: spread-5cfbdb9df4-
    generation: 1
    labels:
      app: spread
      pod-template-hash: 5cfbdb9df4
    name: spread-5cfbdb9df4-6d49n
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: spread-5cfbdb9df4
      uid: f8ce03eb-9be7-4026-b1a1-49bd51864e46
    resourceVersion: "178"
    uid: f2f84dcc-e768-4568-927a-7ab6ec50e1e3
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b1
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: spread
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:32Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:32Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:32Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:32Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T22:15:32Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T22:15:32Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    generateName: spread-5cfbdb9df4-
    generation: 1
    labels:
      app: spread
      pod-template-hash: 5cfbdb9df4
    name: spread-5cfbdb9df4-7kd5d
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: spread-5cfbdb9df4
      uid: f8ce03eb-9be7-4026-b1a1-49bd51864e46
    resourceVersion: "182"
    uid: c4c705fc-f7b3-46aa-8888-84986ae7d3c7
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a1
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: spread
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:32Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:32Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:32Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:32Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T22:15:32Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T22:15:32Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    generateName: spread-5cfbdb9df4-
    generation: 1
    labels:
      app: spread
      pod-template-hash: 5cfbdb9df4
    name: spread-5cfbdb9df4-8r94z
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: spread-5cfbdb9df4
      uid: f8ce03eb-9be7-4026-b1a1-49bd51864e46
    resourceVersion: "174"
    uid: 7b6cc200-f71d-455c-b072-59e75ec9d385
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: spread
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:32Z"
      message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
        match pod topology spread constraints, 2 node(s) had untolerated taint(s).
        no new claims to deallocate, preemption: 0/5 nodes are available: 2 No preemption
        victims found for incoming pod, 3 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    generateName: spread-5cfbdb9df4-
    generation: 1
    labels:
      app: spread
      pod-template-hash: 5cfbdb9df4
    name: spread-5cfbdb9df4-jvqgs
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: spread-5cfbdb9df4
      uid: f8ce03eb-9be7-4026-b1a1-49bd51864e46
    resourceVersion: "181"
    uid: 2ef6e427-1c54-4731-9586-9a47891d8f94
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: spread
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:32Z"
      message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
        match pod topology spread constraints, 2 node(s) had untolerated taint(s).
        no new claims to deallocate, preemption: 0/5 nodes are available: 2 No preemption
        victims found for incoming pod, 3 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    generateName: train-5bb577cfbf-
    generation: 1
    labels:
      app: train
      pod-template-hash: 5bb577cfbf
    name: train-5bb577cfbf-2k27d
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: train-5bb577cfbf
      uid: c5441543-c14e-48b1-80cc-4742d15c8998
    resourceVersion: "233"
    uid: e68da29f-672d-4a0d-a4d0-64a3e0c3f79e
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: gpu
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
        match Pod''s node affinity/selector, 2 node(s) had untolerated taint(s). no
        new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    generateName: train-5bb577cfbf-
    generation: 1
    labels:
      app: train
      pod-template-hash: 5bb577cfbf
    name: train-5bb577cfbf-dnc4n
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: train-5bb577cfbf
      uid: c5441543-c14e-48b1-80cc-4742d15c8998
    resourceVersion: "239"
    uid: 574725f4-baed-40b1-a946-55a7d7d7ef5c
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: gpu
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:35Z"
      message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
        match Pod''s node affinity/selector, 2 node(s) had untolerated taint(s). no
        new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    generateName: demo-bc489fdfc-
    generation: 1
    labels:
      app: demo
      pod-template-hash: bc489fdfc
    name: demo-bc489fdfc-kxls4
    namespace: trial
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: demo-bc489fdfc
      uid: 77a00cf1-ea19-4178-8c0f-959785690085
    resourceVersion: "263"
    uid: 431d8d3e-2ba5-47b5-a036-0d3cf22f7abc
  spec:
    containers:
    - image: nginx:1.27
      imagePullPolicy: IfNotPresent
      name: app
      resources:
        requests:
          cpu: 100m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a1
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:36Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:36Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:36Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:15:36Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx:1.27
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-31T22:15:36Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T22:15:36Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"cache","namespace":"data"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"cache"}},"template":{"metadata":{"labels":{"app":"cache"}},"spec":{"containers":[{"image":"nginx:1.27","name":"app","resources":{"requests":{"cpu":"100m"}}}],"nodeSelector":{"topology.kubernetes.io/zone":"b"}}}}}
    creationTimestamp: "2026-12-31T22:15:23Z"
    generation: 1
    name: cache
    namespace: data
    resourceVersion: "117"
    uid: 0c52daf8-12b3-4c8c-b196-f8dcf15d0d25
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: cache
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: cache
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          topology.kubernetes.io/zone: b
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-31T22:15:23Z"
      lastUpdateTime: "2026-12-31T22:15:23Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:15:23Z"
      lastUpdateTime: "2026-12-31T22:15:23Z"
      message: ReplicaSet "cache-6dbc7dd685" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"apart","namespace":"shop"},"spec":{"replicas":3,"selector":{"matchLabels":{"app":"apart"}},"template":{"metadata":{"labels":{"app":"apart"}},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"apart"}},"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"nginx:1.27","name":"app","resources":{"requests":{"cpu":"100m"}}}]}}}}
    creationTimestamp: "2026-12-31T22:15:29Z"
    generation: 1
    name: apart
    namespace: shop
    resourceVersion: "158"
    uid: ab37effa-eac3-437f-8e51-1ad416b98a3f
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: apart
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: apart
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: apart
              topologyKey: kubernetes.io/hostname
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:15:29Z"
      lastUpdateTime: "2026-12-31T22:15:29Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-31T22:15:29Z"
      lastUpdateTime: "2026-12-31T22:15:30Z"
      message: ReplicaSet "apart-96484f96" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 3
    unavailableReplicas: 1
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"big","namespace":"shop"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"big"}},"template":{"metadata":{"labels":{"app":"big"}},"spec":{"containers":[{"image":"nginx:1.27","name":"app","resources":{"requests":{"cpu":2}}}]}}}}
    creationTimestamp: "2026-12-31T22:15:35Z"
    generation: 1
    name: big
    namespace: shop
    resourceVersion: "254"
    uid: 96685e18-a7e6-4bb6-89f5-f0a848d4ef44
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: big
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: big
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: "2"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:15:35Z"
      lastUpdateTime: "2026-12-31T22:15:35Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-31T22:15:35Z"
      lastUpdateTime: "2026-12-31T22:15:36Z"
      message: ReplicaSet "big-8558bd4c7f" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 4
    unavailableReplicas: 2
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"near","namespace":"shop"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"near"}},"template":{"metadata":{"labels":{"app":"near"}},"spec":{"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"cache"}},"namespaceSelector":{"matchLabels":{"team":"data"}},"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"nginx:1.27","name":"app","resources":{"requests":{"cpu":"100m"}}}]}}}}
    creationTimestamp: "2026-12-31T22:15:26Z"
    generation: 1
    name: near
    namespace: shop
    resourceVersion: "132"
    uid: c2e9b9f8-3b25-427f-a7cd-81c31a2dcf8c
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: near
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: near
      spec:
        affinity:
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: cache
              namespaceSelector:
                matchLabels:
                  team: data
              topologyKey: kubernetes.io/hostname
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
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
    - lastTransitionTime: "2026-12-31T22:15:26Z"
      lastUpdateTime: "2026-12-31T22:15:26Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:15:26Z"
      lastUpdateTime: "2026-12-31T22:15:26Z"
      message: ReplicaSet "near-959758664" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"nightly","namespace":"shop"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"nightly"}},"template":{"metadata":{"labels":{"app":"nightly"}},"spec":{"containers":[{"image":"nginx:1.27","name":"app","resources":{"requests":{"cpu":"100m"}}}],"nodeSelector":{"pool":"batch"}}}}}
    creationTimestamp: "2026-12-31T22:15:35Z"
    generation: 1
    name: nightly
    namespace: shop
    resourceVersion: "230"
    uid: 9db26eb1-7a17-4bdd-b619-6b42a31999d5
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: nightly
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: nightly
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: batch
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:15:35Z"
      lastUpdateTime: "2026-12-31T22:15:35Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-31T22:15:35Z"
      lastUpdateTime: "2026-12-31T22:15:35Z"
      message: ReplicaSet "nightly-86df65774" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"spread","namespace":"shop"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"spread"}},"template":{"metadata":{"labels":{"app":"spread"}},"spec":{"containers":[{"image":"nginx:1.27","name":"app","resources":{"requests":{"cpu":"100m"}}}],"topologySpreadConstraints":[{"labelSelector":{"matchLabels":{"app":"spread"}},"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"DoNotSchedule"}]}}}}
    creationTimestamp: "2026-12-31T22:15:32Z"
    generation: 1
    name: spread
    namespace: shop
    resourceVersion: "187"
    uid: d9b575d6-34ea-4470-a058-920f256c0e07
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: spread
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: spread
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: spread
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:15:32Z"
      lastUpdateTime: "2026-12-31T22:15:32Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-31T22:15:32Z"
      lastUpdateTime: "2026-12-31T22:15:32Z"
      message: ReplicaSet "spread-5cfbdb9df4" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 4
    unavailableReplicas: 2
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"train","namespace":"shop"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"train"}},"template":{"metadata":{"labels":{"app":"train"}},"spec":{"containers":[{"image":"nginx:1.27","name":"app","resources":{"requests":{"cpu":"100m"}}}],"nodeSelector":{"pool":"gpu"}}}}}
    creationTimestamp: "2026-12-31T22:15:35Z"
    generation: 1
    name: train
    namespace: shop
    resourceVersion: "246"
    uid: e77ba8d4-6049-48bb-aa47-b57cd8db5481
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: train
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: train
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: gpu
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:15:35Z"
      lastUpdateTime: "2026-12-31T22:15:35Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-31T22:15:35Z"
      lastUpdateTime: "2026-12-31T22:15:36Z"
      message: ReplicaSet "train-5bb577cfbf" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"demo","namespace":"trial"},"spec":{"replicas":3,"selector":{"matchLabels":{"app":"demo"}},"template":{"metadata":{"labels":{"app":"demo"}},"spec":{"containers":[{"image":"nginx:1.27","name":"app","resources":{"requests":{"cpu":"100m"}}}]}}}}
    creationTimestamp: "2026-12-31T22:15:35Z"
    generation: 1
    name: demo
    namespace: trial
    resourceVersion: "267"
    uid: 4e65e72c-d832-4d98-b0e8-e09a5846ec32
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: demo
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: demo
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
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
    - lastTransitionTime: "2026-12-31T22:15:36Z"
      lastUpdateTime: "2026-12-31T22:15:36Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-31T22:15:36Z"
      lastUpdateTime: "2026-12-31T22:15:36Z"
      message: 'pods "demo-bc489fdfc-wl8jj" is forbidden: exceeded quota: small, requested:
        pods=1, used: pods=1, limited: pods=1'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    - lastTransitionTime: "2026-12-31T22:15:36Z"
      lastUpdateTime: "2026-12-31T22:15:36Z"
      message: ReplicaSet "demo-bc489fdfc" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    unavailableReplicas: 2
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:15:23Z"
    generation: 1
    labels:
      app: cache
      pod-template-hash: 6dbc7dd685
    name: cache-6dbc7dd685
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cache
      uid: 0c52daf8-12b3-4c8c-b196-f8dcf15d0d25
    resourceVersion: "115"
    uid: 2cbfcbc4-7d48-4d15-a2d7-63e34707c1b0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cache
        pod-template-hash: 6dbc7dd685
    template:
      metadata:
        labels:
          app: cache
          pod-template-hash: 6dbc7dd685
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          topology.kubernetes.io/zone: b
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:15:29Z"
    generation: 1
    labels:
      app: apart
      pod-template-hash: 96484f96
    name: apart-96484f96
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: apart
      uid: ab37effa-eac3-437f-8e51-1ad416b98a3f
    resourceVersion: "157"
    uid: 371edb5e-b669-474e-8d99-09dfbb33ee45
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: apart
        pod-template-hash: 96484f96
    template:
      metadata:
        labels:
          app: apart
          pod-template-hash: 96484f96
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: apart
              topologyKey: kubernetes.io/hostname
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 2
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:15:35Z"
    generation: 1
    labels:
      app: big
      pod-template-hash: 8558bd4c7f
    name: big-8558bd4c7f
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: big
      uid: 96685e18-a7e6-4bb6-89f5-f0a848d4ef44
    resourceVersion: "248"
    uid: 8d7da1eb-eed0-44d6-b001-343c2cd5470d
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: big
        pod-template-hash: 8558bd4c7f
    template:
      metadata:
        labels:
          app: big
          pod-template-hash: 8558bd4c7f
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: "2"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 2
    replicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:15:26Z"
    generation: 1
    labels:
      app: near
      pod-template-hash: "959758664"
    name: near-959758664
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: near
      uid: c2e9b9f8-3b25-427f-a7cd-81c31a2dcf8c
    resourceVersion: "131"
    uid: a559d82c-f088-4857-8a52-11acf5602ad6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: near
        pod-template-hash: "959758664"
    template:
      metadata:
        labels:
          app: near
          pod-template-hash: "959758664"
      spec:
        affinity:
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: cache
              namespaceSelector:
                matchLabels:
                  team: data
              topologyKey: kubernetes.io/hostname
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:15:35Z"
    generation: 1
    labels:
      app: nightly
      pod-template-hash: 86df65774
    name: nightly-86df65774
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: nightly
      uid: 9db26eb1-7a17-4bdd-b619-6b42a31999d5
    resourceVersion: "220"
    uid: d25f02eb-67b6-4a01-8d8f-ce7389c8cddf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: nightly
        pod-template-hash: 86df65774
    template:
      metadata:
        labels:
          app: nightly
          pod-template-hash: 86df65774
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: batch
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:15:32Z"
    generation: 1
    labels:
      app: spread
      pod-template-hash: 5cfbdb9df4
    name: spread-5cfbdb9df4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: spread
      uid: d9b575d6-34ea-4470-a058-920f256c0e07
    resourceVersion: "186"
    uid: f8ce03eb-9be7-4026-b1a1-49bd51864e46
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: spread
        pod-template-hash: 5cfbdb9df4
    template:
      metadata:
        labels:
          app: spread
          pod-template-hash: 5cfbdb9df4
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: spread
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 2
    replicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:15:35Z"
    generation: 1
    labels:
      app: train
      pod-template-hash: 5bb577cfbf
    name: train-5bb577cfbf
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: train
      uid: e77ba8d4-6049-48bb-aa47-b57cd8db5481
    resourceVersion: "241"
    uid: c5441543-c14e-48b1-80cc-4742d15c8998
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: train
        pod-template-hash: 5bb577cfbf
    template:
      metadata:
        labels:
          app: train
          pod-template-hash: 5bb577cfbf
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: gpu
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 2
    observedGeneration: 1
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:15:35Z"
    generation: 1
    labels:
      app: demo
      pod-template-hash: bc489fdfc
    name: demo-bc489fdfc
    namespace: trial
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: demo
      uid: 4e65e72c-d832-4d98-b0e8-e09a5846ec32
    resourceVersion: "265"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: demo
        pod-template-hash: bc489fdfc
    template:
      metadata:
        labels:
          app: demo
          pod-template-hash: bc489fdfc
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            requests:
              cpu: 100m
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
    - lastTransitionTime: "2026-12-31T22:15:36Z"
      message: 'pods "demo-bc489fdfc-wl8jj" is forbidden: exceeded quota: small, requested:
        pods=1, used: pods=1, limited: pods=1'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"db","namespace":"data"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"db"}},"template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"image":"postgres:17","name":"db"}]}},"volumeClaimTemplates":[{"metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"fast"}}]}}
    creationTimestamp: "2026-12-31T22:15:39Z"
    generation: 1
    name: db
    namespace: data
    resourceVersion: "284"
    uid: d5fca29e-66ba-424c-afad-5d8f07861dfe
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: db
    serviceName: ""
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - image: postgres:17
          imagePullPolicy: IfNotPresent
          name: db
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        storageClassName: fast
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 0
    collisionCount: 0
    currentReplicas: 1
    currentRevision: db-86d58c858
    observedGeneration: 1
    replicas: 1
    updateRevision: db-86d58c858
    updatedReplicas: 1
- apiVersion: apps/v1
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels:
            app: db
        spec:
          containers:
          - image: postgres:17
            imagePullPolicy: IfNotPresent
            name: db
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
  kind: ControllerRevision
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"db","namespace":"data"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"db"}},"template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"image":"postgres:17","name":"db"}]}},"volumeClaimTemplates":[{"metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"fast"}}]}}
    creationTimestamp: "2026-12-31T22:15:39Z"
    labels:
      app: db
      controller.kubernetes.io/hash: 86d58c858
    name: db-86d58c858
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: d5fca29e-66ba-424c-afad-5d8f07861dfe
    resourceVersion: "273"
    uid: 99e1c25f-3ad8-4c20-b06a-e3fbddb527bd
  revision: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:15:41Z"
    generation: 1
    name: apart
    namespace: shop
    resourceVersion: "290"
    uid: 70a910b9-3bfd-4286-94ec-9ce9d2168965
  spec:
    minAvailable: 2
    selector:
      matchLabels:
        app: apart
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:15:42Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 2
    desiredHealthy: 2
    disruptionsAllowed: 0
    expectedPods: 3
    observedGeneration: 1
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2026-12-31T22:15:39Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-0
    namespace: data
    resourceVersion: "274"
    uid: fe6ae839-26d0-43cf-88bb-3309f747438f
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: fast
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"annotations":{},"name":"standard"},"provisioner":"ebs.csi.aws.com","volumeBindingMode":"WaitForFirstConsumer"}
    creationTimestamp: "2026-12-31T22:15:39Z"
    name: standard
    resourceVersion: "275"
    uid: 997bc65c-c711-43a8-8a18-f74800025001
  provisioner: ebs.csi.aws.com
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:15:11Z"
    labels:
      kubernetes.io/metadata.name: data
      team: data
    name: data
    resourceVersion: "96"
    uid: 62f66015-bda4-4c67-a212-9d27683b40e0
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:15:02Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "22"
    uid: 0e309e15-8c01-4768-a66b-e4a4ae19c721
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:15:03Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "32"
    uid: 960a4554-dc76-4552-ab5d-20f1c25283b8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:15:02Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "16"
    uid: 9d4becb0-9cdd-417a-ba98-a003cf790257
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:15:02Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "8"
    uid: a31a4b75-44eb-460d-a139-c504e0dacdb1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:15:09Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "86"
    uid: c2cd6b37-f2f2-40e6-9bd8-61a844b82094
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:15:16Z"
    labels:
      kubernetes.io/metadata.name: trial
    name: trial
    resourceVersion: "97"
    uid: b9222f3f-3d09-4614-9743-8bf0cceba532
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T22:15:03Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "66"
    uid: fb81ec3a-ac8b-4016-b685-8243940866a6
  spec:
    clusterIP: 10.96.0.1
    clusterIPs:
    - 10.96.0.1
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 443
      protocol: TCP
      targetPort: 44251
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    creationTimestamp: "2026-12-31T22:15:20Z"
    name: small
    namespace: trial
    resourceVersion: "245"
    uid: 6645527b-30e7-42a2-bc95-ec91686aa680
  spec:
    hard:
      pods: "1"
  status:
    hard:
      pods: "1"
    used:
      pods: "1"
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T22:15:03Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "43"
    uid: d6801ca7-0440-48b2-a211-35341821ae18
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T22:15:03Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "39"
    uid: 36886f99-22e4-4d1d-8ea0-98cade4397ab
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-31T22:15:23.737636Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cache-6dbc7dd685-shjg8
    namespace: data
    resourceVersion: "106"
    uid: 64436235-e081-433a-a980-946450d20950
  kind: Event
  lastTimestamp: null
  message: Successfully assigned data/cache-6dbc7dd685-shjg8 to b1
  metadata:
    creationTimestamp: "2026-12-31T22:15:23Z"
    name: cache-6dbc7dd685-shjg8.18f6766fcd39a411
    namespace: data
    resourceVersion: "114"
    uid: 7501f18c-ca0e-4782-a9f4-24ef9b2974a6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: cache-6dbc7dd685
    namespace: data
    resourceVersion: "105"
    uid: 2cbfcbc4-7d48-4d15-a2d7-63e34707c1b0
  kind: Event
  lastTimestamp: "2026-12-31T22:15:23Z"
  message: 'Created pod: cache-6dbc7dd685-shjg8'
  metadata:
    creationTimestamp: "2026-12-31T22:15:23Z"
    name: cache-6dbc7dd685.18f6766fc80ddb21
    namespace: data
    resourceVersion: "111"
    uid: db4185f5-a656-4ff2-a658-43a4e0a2753f
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: cache
    namespace: data
    resourceVersion: "104"
    uid: 0c52daf8-12b3-4c8c-b196-f8dcf15d0d25
  kind: Event
  lastTimestamp: "2026-12-31T22:15:23Z"
  message: Scaled up replica set cache-6dbc7dd685 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-31T22:15:23Z"
    name: cache.18f6766fc3130b69
    namespace: data
    resourceVersion: "107"
    uid: 3b358e10-d89e-48ee-b0d5-73b26715c465
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:39Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-db-0
    namespace: data
    resourceVersion: "274"
    uid: fe6ae839-26d0-43cf-88bb-3309f747438f
  kind: Event
  lastTimestamp: "2026-12-31T22:15:44Z"
  message: storageclass.storage.k8s.io "fast" not found
  metadata:
    creationTimestamp: "2026-12-31T22:15:39Z"
    name: data-db-0.18f6767376466cfe
    namespace: data
    resourceVersion: "294"
    uid: 617cedc1-6e12-496f-8b43-0e58da581ba8
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-31T22:15:39.526129Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-0
    namespace: data
    resourceVersion: "276"
    uid: 03142491-5298-48f3-b2ff-7e0d5d555223
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-31T22:15:39Z"
    name: db-0.18f676737a4ad8d2
    namespace: data
    resourceVersion: "279"
    uid: 78e578eb-978e-481e-b699-bf34089dc1ac
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: db
    namespace: data
    resourceVersion: "272"
    uid: d5fca29e-66ba-424c-afad-5d8f07861dfe
  kind: Event
  lastTimestamp: "2026-12-31T22:15:39Z"
  message: create Claim data-db-0 Pod db-0 in StatefulSet db success
  metadata:
    creationTimestamp: "2026-12-31T22:15:39Z"
    name: db.18f6767377c2e4a9
    namespace: data
    resourceVersion: "277"
    uid: 4f4ab599-2130-4dc3-be31-ca92228a25e1
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ""
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: db
    namespace: data
    resourceVersion: "272"
    uid: d5fca29e-66ba-424c-afad-5d8f07861dfe
  kind: Event
  lastTimestamp: "2026-12-31T22:15:39Z"
  message: create Pod db-0 in StatefulSet db successful
  metadata:
    creationTimestamp: "2026-12-31T22:15:39Z"
    name: db.18f676737c7cd698
    namespace: data
    resourceVersion: "283"
    uid: 718fdd14-eba4-49f4-a986-2cb54e18ce2b
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ""
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:10Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: a1
    uid: ea694f6d-1951-4a24-8e8a-f828f41bbcd3
  kind: Event
  lastTimestamp: "2026-12-31T22:15:10Z"
  message: 'Node a1 event: Registered Node a1 in Controller'
  metadata:
    creationTimestamp: "2026-12-31T22:15:10Z"
    name: a1.18f6766cc264375a
    namespace: default
    resourceVersion: "92"
    uid: d9f8e7f9-b7e3-478a-9083-62ce38b48d24
  reason: RegisteredNode
  reportingComponent: node-controller
  reportingInstance: ""
  source:
    component: node-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:10Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: b1
    uid: c88ecaf4-1ce2-4a22-b1dc-1a2baf69f031
  kind: Event
  lastTimestamp: "2026-12-31T22:15:10Z"
  message: 'Node b1 event: Registered Node b1 in Controller'
  metadata:
    creationTimestamp: "2026-12-31T22:15:10Z"
    name: b1.18f6766cc26249a7
    namespace: default
    resourceVersion: "88"
    uid: bc68dcf3-4554-41be-b389-39d44f3d1fbf
  reason: RegisteredNode
  reportingComponent: node-controller
  reportingInstance: ""
  source:
    component: node-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:10Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: c1
    uid: d6d73b9c-d87c-4a36-b616-351eb803df20
  kind: Event
  lastTimestamp: "2026-12-31T22:15:10Z"
  message: 'Node c1 event: Registered Node c1 in Controller'
  metadata:
    creationTimestamp: "2026-12-31T22:15:10Z"
    name: c1.18f6766cc263b7a7
    namespace: default
    resourceVersion: "89"
    uid: c87bbaf3-a7e3-4736-a0bb-ad8e87dc222e
  reason: RegisteredNode
  reportingComponent: node-controller
  reportingInstance: ""
  source:
    component: node-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:10Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: cp
    uid: 808a57dc-0d57-437f-b3a4-1bebc95e42c1
  kind: Event
  lastTimestamp: "2026-12-31T22:15:10Z"
  message: 'Node cp event: Registered Node cp in Controller'
  metadata:
    creationTimestamp: "2026-12-31T22:15:10Z"
    name: cp.18f6766cc26411e6
    namespace: default
    resourceVersion: "91"
    uid: 0858845a-9904-4f5c-934c-d123d120fe04
  reason: RegisteredNode
  reportingComponent: node-controller
  reportingInstance: ""
  source:
    component: node-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:10Z"
  involvedObject:
    apiVersion: v1
    kind: Node
    name: g1
    uid: 1b9e2d54-c3b9-435d-a324-a398c4af86bb
  kind: Event
  lastTimestamp: "2026-12-31T22:15:10Z"
  message: 'Node g1 event: Registered Node g1 in Controller'
  metadata:
    creationTimestamp: "2026-12-31T22:15:10Z"
    name: g1.18f6766cc26401bc
    namespace: default
    resourceVersion: "90"
    uid: 119a2a1e-d71e-49dc-93ec-2d54162579ff
  reason: RegisteredNode
  reportingComponent: node-controller
  reportingInstance: ""
  source:
    component: node-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-31T22:15:29.759118Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: apart-96484f96-7fmxp
    namespace: shop
    resourceVersion: "139"
    uid: eb41821d-3d45-4051-bb25-7925bdd7d77d
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/apart-96484f96-7fmxp to b1
  metadata:
    creationTimestamp: "2026-12-31T22:15:29Z"
    name: apart-96484f96-7fmxp.18f6767134222e38
    namespace: shop
    resourceVersion: "147"
    uid: 190bdeea-9fd1-41db-8a83-0f9e036403c1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-31T22:15:29.636119Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: apart-96484f96-ntpgk
    namespace: shop
    resourceVersion: "136"
    uid: 87b709fc-cad2-4cc7-b3b8-e30a6045cddd
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/apart-96484f96-ntpgk to a1
  metadata:
    creationTimestamp: "2026-12-31T22:15:29Z"
    name: apart-96484f96-ntpgk.18f676712ccd526c
    namespace: shop
    resourceVersion: "142"
    uid: 45201fff-9f51-4796-b699-b067788971d0
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Normal
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-31T22:15:29.727146Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: apart-96484f96-tx5gb
    namespace: shop
    resourceVersion: "140"
    uid: bde08aba-0a31-488d-b227-222827822513
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
    match pod anti-affinity rules, 2 node(s) had untolerated taint(s). no new claims
    to deallocate, preemption: 0/5 nodes are available: 2 No preemption victims found
    for incoming pod, 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-31T22:15:29Z"
    name: apart-96484f96-tx5gb.18f67671323a474c
    namespace: shop
    resourceVersion: "150"
    uid: e7bfaea2-efea-4ce9-b26a-63d11e117217
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: apart-96484f96
    namespace: shop
    resourceVersion: "134"
    uid: 371edb5e-b669-474e-8d99-09dfbb33ee45
  kind: Event
  lastTimestamp: "2026-12-31T22:15:29Z"
  message: 'Created pod: apart-96484f96-ntpgk'
  metadata:
    creationTimestamp: "2026-12-31T22:15:29Z"
    name: apart-96484f96.18f676712805383b
    namespace: shop
    resourceVersion: "141"
    uid: 811072a5-c572-4cb3-802a-2ddc3ec7fcb4
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: apart-96484f96
    namespace: shop
    resourceVersion: "134"
    uid: 371edb5e-b669-474e-8d99-09dfbb33ee45
  kind: Event
  lastTimestamp: "2026-12-31T22:15:29Z"
  message: 'Created pod: apart-96484f96-7fmxp'
  metadata:
    creationTimestamp: "2026-12-31T22:15:29Z"
    name: apart-96484f96.18f676712fda42ce
    namespace: shop
    resourceVersion: "144"
    uid: e0ffc7b2-6d73-4c0b-a889-21e3f484e2d7
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: apart-96484f96
    namespace: shop
    resourceVersion: "134"
    uid: 371edb5e-b669-474e-8d99-09dfbb33ee45
  kind: Event
  lastTimestamp: "2026-12-31T22:15:29Z"
  message: 'Created pod: apart-96484f96-tx5gb'
  metadata:
    creationTimestamp: "2026-12-31T22:15:29Z"
    name: apart-96484f96.18f67671334b0370
    namespace: shop
    resourceVersion: "148"
    uid: 80bd91d2-3aa4-4783-a8d0-f578d5cb21b8
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: apart
    namespace: shop
    resourceVersion: "133"
    uid: ab37effa-eac3-437f-8e51-1ad416b98a3f
  kind: Event
  lastTimestamp: "2026-12-31T22:15:29Z"
  message: Scaled up replica set apart-96484f96 from 0 to 3
  metadata:
    creationTimestamp: "2026-12-31T22:15:29Z"
    name: apart.18f676712270bd33
    namespace: shop
    resourceVersion: "137"
    uid: e6a38a28-dd30-4ca7-b438-ede77f31cc58
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-31T22:15:35.479311Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: big-8558bd4c7f-gjtp8
    namespace: shop
    resourceVersion: "197"
    uid: 4a008f3d-40ea-49ae-b360-23d78e14672f
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/big-8558bd4c7f-gjtp8 to b1
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: big-8558bd4c7f-gjtp8.18f6767289156968
    namespace: shop
    resourceVersion: "209"
    uid: cd287a1d-5100-43af-9951-c8af5570299a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Normal
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-31T22:15:35.400755Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: big-8558bd4c7f-hv9q8
    namespace: shop
    resourceVersion: "199"
    uid: a408eefa-dc1f-4af8-bcb2-ca05c936f991
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 Insufficient
    cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption:
    0/5 nodes are available: 2 No preemption victims found for incoming pod, 3 Preemption
    is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: big-8558bd4c7f-hv9q8.18f676728466a1a5
    namespace: shop
    resourceVersion: "203"
    uid: 60e33f5c-5a62-4658-ad14-ef812f412e5e
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-31T22:15:35.386127Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: big-8558bd4c7f-j2c6v
    namespace: shop
    resourceVersion: "193"
    uid: 8a5521b3-7b3a-41c3-acde-f3b629286cdb
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/big-8558bd4c7f-j2c6v to a1
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: big-8558bd4c7f-j2c6v.18f67672838786e4
    namespace: shop
    resourceVersion: "204"
    uid: e6899f30-3850-4b29-9af8-2111211491d7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Normal
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-31T22:15:35.712556Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: big-8558bd4c7f-v4xwv
    namespace: shop
    resourceVersion: "206"
    uid: 998d82cf-4803-402a-82ee-09d0c03250df
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 Insufficient
    cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption:
    0/5 nodes are available: 2 No preemption victims found for incoming pod, 3 Preemption
    is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: big-8558bd4c7f-v4xwv.18f6767296fc504f
    namespace: shop
    resourceVersion: "227"
    uid: f8fc14b7-6171-46bf-803a-63e64ee74ab6
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: big-8558bd4c7f
    namespace: shop
    resourceVersion: "190"
    uid: 8d7da1eb-eed0-44d6-b001-343c2cd5470d
  kind: Event
  lastTimestamp: "2026-12-31T22:15:35Z"
  message: 'Created pod: big-8558bd4c7f-j2c6v'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: big-8558bd4c7f.18f676727ea3bb8d
    namespace: shop
    resourceVersion: "196"
    uid: a0270b0f-563b-42e0-87b1-109aef1c2a4f
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: big-8558bd4c7f
    namespace: shop
    resourceVersion: "190"
    uid: 8d7da1eb-eed0-44d6-b001-343c2cd5470d
  kind: Event
  lastTimestamp: "2026-12-31T22:15:35Z"
  message: 'Created pod: big-8558bd4c7f-hv9q8'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: big-8558bd4c7f.18f6767282e9c3fd
    namespace: shop
    resourceVersion: "205"
    uid: 6e51aaf1-70d3-44f7-bd17-41294a7fb93b
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: big-8558bd4c7f
    namespace: shop
    resourceVersion: "190"
    uid: 8d7da1eb-eed0-44d6-b001-343c2cd5470d
  kind: Event
  lastTimestamp: "2026-12-31T22:15:35Z"
  message: 'Created pod: big-8558bd4c7f-gjtp8'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: big-8558bd4c7f.18f6767282eca618
    namespace: shop
    resourceVersion: "210"
    uid: a3b17f05-9f41-498a-93ea-88fd59a361d1
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: big-8558bd4c7f
    namespace: shop
    resourceVersion: "190"
    uid: 8d7da1eb-eed0-44d6-b001-343c2cd5470d
  kind: Event
  lastTimestamp: "2026-12-31T22:15:35Z"
  message: 'Created pod: big-8558bd4c7f-v4xwv'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: big-8558bd4c7f.18f676728b9e5722
    namespace: shop
    resourceVersion: "222"
    uid: 1178a1b3-0a40-41e8-bbd8-697e6c7d36a9
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: big
    namespace: shop
    resourceVersion: "189"
    uid: 96685e18-a7e6-4bb6-89f5-f0a848d4ef44
  kind: Event
  lastTimestamp: "2026-12-31T22:15:35Z"
  message: Scaled up replica set big-8558bd4c7f from 0 to 4
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: big.18f676727a6e3ee8
    namespace: shop
    resourceVersion: "191"
    uid: 43816088-cd8c-4245-a26e-7879914bfafd
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-31T22:15:26.558950Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: near-959758664-qnsjk
    namespace: shop
    resourceVersion: "120"
    uid: 483e7b93-11a7-49e7-a154-627fbc13861b
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/near-959758664-qnsjk to b1
  metadata:
    creationTimestamp: "2026-12-31T22:15:26Z"
    name: near-959758664-qnsjk.18f6767075637eeb
    namespace: shop
    resourceVersion: "126"
    uid: 03a28289-72a7-43e6-815d-05d8b17ae7f4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: near-959758664
    namespace: shop
    resourceVersion: "119"
    uid: a559d82c-f088-4857-8a52-11acf5602ad6
  kind: Event
  lastTimestamp: "2026-12-31T22:15:26Z"
  message: 'Created pod: near-959758664-qnsjk'
  metadata:
    creationTimestamp: "2026-12-31T22:15:26Z"
    name: near-959758664.18f676706ff618a9
    namespace: shop
    resourceVersion: "123"
    uid: 63948814-a310-42f5-b29c-94aaa5514d69
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: near
    namespace: shop
    resourceVersion: "118"
    uid: c2e9b9f8-3b25-427f-a7cd-81c31a2dcf8c
  kind: Event
  lastTimestamp: "2026-12-31T22:15:26Z"
  message: Scaled up replica set near-959758664 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-31T22:15:26Z"
    name: near.18f676706f3456f0
    namespace: shop
    resourceVersion: "124"
    uid: 198a8713-0415-4be9-bd0f-1a3b393cb1da
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-31T22:15:35.528989Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nightly-86df65774-8skps
    namespace: shop
    resourceVersion: "201"
    uid: 9f506cae-647c-4ec3-b95c-6d2752c71109
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
    match Pod''s node affinity/selector, 2 node(s) had untolerated taint(s). no new
    claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not
    helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: nightly-86df65774-8skps.18f676728c0b4e4a
    namespace: shop
    resourceVersion: "215"
    uid: b7e4c010-2318-4303-a4f9-599ae78ad40a
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: nightly-86df65774
    namespace: shop
    resourceVersion: "200"
    uid: d25f02eb-67b6-4a01-8d8f-ce7389c8cddf
  kind: Event
  lastTimestamp: "2026-12-31T22:15:35Z"
  message: 'Created pod: nightly-86df65774-8skps'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: nightly-86df65774.18f6767288d5becc
    namespace: shop
    resourceVersion: "219"
    uid: 4cd2b2fe-5d4c-4a36-8cd8-f06a4ae7dcac
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: nightly
    namespace: shop
    resourceVersion: "194"
    uid: 9db26eb1-7a17-4bdd-b619-6b42a31999d5
  kind: Event
  lastTimestamp: "2026-12-31T22:15:35Z"
  message: Scaled up replica set nightly-86df65774 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: nightly.18f6767282efea81
    namespace: shop
    resourceVersion: "208"
    uid: f1352306-68ef-42f6-8b8b-72e6d4b695b4
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-31T22:15:32.568478Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: spread-5cfbdb9df4-6d49n
    namespace: shop
    resourceVersion: "165"
    uid: f2f84dcc-e768-4568-927a-7ab6ec50e1e3
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/spread-5cfbdb9df4-6d49n to b1
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    name: spread-5cfbdb9df4-6d49n.18f67671db958b31
    namespace: shop
    resourceVersion: "177"
    uid: ba0a3db7-3289-429f-beb0-7d65e7604c02
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-31T22:15:32.435216Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: spread-5cfbdb9df4-7kd5d
    namespace: shop
    resourceVersion: "162"
    uid: c4c705fc-f7b3-46aa-8888-84986ae7d3c7
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/spread-5cfbdb9df4-7kd5d to a1
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    name: spread-5cfbdb9df4-7kd5d.18f67671d3a430c5
    namespace: shop
    resourceVersion: "170"
    uid: 0c004a07-cd24-4451-b1e0-0728b149a0c9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Normal
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-31T22:15:32.436474Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: spread-5cfbdb9df4-8r94z
    namespace: shop
    resourceVersion: "167"
    uid: 7b6cc200-f71d-455c-b072-59e75ec9d385
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
    match pod topology spread constraints, 2 node(s) had untolerated taint(s). no
    new claims to deallocate, preemption: 0/5 nodes are available: 2 No preemption
    victims found for incoming pod, 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    name: spread-5cfbdb9df4-8r94z.18f67671d3b74b59
    namespace: shop
    resourceVersion: "173"
    uid: f7aee0a3-2710-4705-9d92-854f8016be1f
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-31T22:15:32.802118Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: spread-5cfbdb9df4-8r94z
    namespace: shop
    resourceVersion: "174"
    uid: 7b6cc200-f71d-455c-b072-59e75ec9d385
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
    match pod topology spread constraints, 2 node(s) had untolerated taint(s). no
    new claims to deallocate, preemption: 0/5 nodes are available: 2 No preemption
    victims found for incoming pod, 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    name: spread-5cfbdb9df4-8r94z.18f67671e9829fbb
    namespace: shop
    resourceVersion: "184"
    uid: d6dc51e5-dff2-4a65-b36d-764f0bde22a4
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-31T22:15:32.667853Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: spread-5cfbdb9df4-jvqgs
    namespace: shop
    resourceVersion: "168"
    uid: 2ef6e427-1c54-4731-9586-9a47891d8f94
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
    match pod topology spread constraints, 2 node(s) had untolerated taint(s). no
    new claims to deallocate, preemption: 0/5 nodes are available: 2 No preemption
    victims found for incoming pod, 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    name: spread-5cfbdb9df4-jvqgs.18f67671e181eb03
    namespace: shop
    resourceVersion: "180"
    uid: e4c70545-b9f0-45b1-bb05-696fbd03cfac
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:32Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: spread-5cfbdb9df4
    namespace: shop
    resourceVersion: "160"
    uid: f8ce03eb-9be7-4026-b1a1-49bd51864e46
  kind: Event
  lastTimestamp: "2026-12-31T22:15:32Z"
  message: 'Created pod: spread-5cfbdb9df4-7kd5d'
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    name: spread-5cfbdb9df4.18f67671cfd46b62
    namespace: shop
    resourceVersion: "164"
    uid: 56e3e9c6-b617-4893-a677-38d5073b53f3
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:32Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: spread-5cfbdb9df4
    namespace: shop
    resourceVersion: "160"
    uid: f8ce03eb-9be7-4026-b1a1-49bd51864e46
  kind: Event
  lastTimestamp: "2026-12-31T22:15:32Z"
  message: 'Created pod: spread-5cfbdb9df4-6d49n'
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    name: spread-5cfbdb9df4.18f67671d3639d6b
    namespace: shop
    resourceVersion: "169"
    uid: f8a93664-64d8-4d77-8231-551214841bce
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:32Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: spread-5cfbdb9df4
    namespace: shop
    resourceVersion: "160"
    uid: f8ce03eb-9be7-4026-b1a1-49bd51864e46
  kind: Event
  lastTimestamp: "2026-12-31T22:15:32Z"
  message: 'Created pod: spread-5cfbdb9df4-8r94z'
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    name: spread-5cfbdb9df4.18f67671d367dd3e
    namespace: shop
    resourceVersion: "175"
    uid: d017bc79-7790-4b2e-af39-756d456928e9
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:32Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: spread-5cfbdb9df4
    namespace: shop
    resourceVersion: "160"
    uid: f8ce03eb-9be7-4026-b1a1-49bd51864e46
  kind: Event
  lastTimestamp: "2026-12-31T22:15:32Z"
  message: 'Created pod: spread-5cfbdb9df4-jvqgs'
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    name: spread-5cfbdb9df4.18f67671d92fed45
    namespace: shop
    resourceVersion: "179"
    uid: 99b02014-60dd-4375-87bf-71bd8a7a8be5
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:32Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: spread
    namespace: shop
    resourceVersion: "159"
    uid: d9b575d6-34ea-4470-a058-920f256c0e07
  kind: Event
  lastTimestamp: "2026-12-31T22:15:32Z"
  message: Scaled up replica set spread-5cfbdb9df4 from 0 to 4
  metadata:
    creationTimestamp: "2026-12-31T22:15:32Z"
    name: spread.18f67671ccf9b387
    namespace: shop
    resourceVersion: "163"
    uid: a821891d-5a4c-4ce6-b3c6-ca58ea93d7ab
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-31T22:15:35.819471Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: train-5bb577cfbf-2k27d
    namespace: shop
    resourceVersion: "225"
    uid: e68da29f-672d-4a0d-a4d0-64a3e0c3f79e
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
    match Pod''s node affinity/selector, 2 node(s) had untolerated taint(s). no new
    claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not
    helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: train-5bb577cfbf-2k27d.18f676729d5bcf0d
    namespace: shop
    resourceVersion: "231"
    uid: a8d88669-7844-463f-8600-b60e1086d280
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-31T22:15:35.924107Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: train-5bb577cfbf-dnc4n
    namespace: shop
    resourceVersion: "229"
    uid: 574725f4-baed-40b1-a946-55a7d7d7ef5c
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t
    match Pod''s node affinity/selector, 2 node(s) had untolerated taint(s). no new
    claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not
    helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: train-5bb577cfbf-dnc4n.18f67672a3985453
    namespace: shop
    resourceVersion: "240"
    uid: a0344b6b-a01f-4a0d-b0f6-5043761bbcba
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: train-5bb577cfbf
    namespace: shop
    resourceVersion: "217"
    uid: c5441543-c14e-48b1-80cc-4742d15c8998
  kind: Event
  lastTimestamp: "2026-12-31T22:15:35Z"
  message: 'Created pod: train-5bb577cfbf-2k27d'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: train-5bb577cfbf.18f6767299937d6b
    namespace: shop
    resourceVersion: "228"
    uid: a0615d46-b2ad-4b45-b685-1755f80aa29b
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: train-5bb577cfbf
    namespace: shop
    resourceVersion: "217"
    uid: c5441543-c14e-48b1-80cc-4742d15c8998
  kind: Event
  lastTimestamp: "2026-12-31T22:15:35Z"
  message: 'Created pod: train-5bb577cfbf-dnc4n'
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: train-5bb577cfbf.18f676729fdbcf20
    namespace: shop
    resourceVersion: "235"
    uid: 2235e23b-7a67-420b-ab4a-3ed543e06380
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: train
    namespace: shop
    resourceVersion: "212"
    uid: e77ba8d4-6049-48bb-aa47-b57cd8db5481
  kind: Event
  lastTimestamp: "2026-12-31T22:15:35Z"
  message: Scaled up replica set train-5bb577cfbf from 0 to 2
  metadata:
    creationTimestamp: "2026-12-31T22:15:35Z"
    name: train.18f6767294138dc8
    namespace: shop
    resourceVersion: "221"
    uid: b5a5ad75-6563-4821-b1f6-9e6ccbf25d9e
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-31T22:15:36.222438Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: demo-bc489fdfc-kxls4
    namespace: trial
    resourceVersion: "247"
    uid: 431d8d3e-2ba5-47b5-a036-0d3cf22f7abc
  kind: Event
  lastTimestamp: null
  message: Successfully assigned trial/demo-bc489fdfc-kxls4 to a1
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc-kxls4.18f67672b5608ad5
    namespace: trial
    resourceVersion: "252"
    uid: 491b949b-de5a-4f8d-a401-4a71f88575d8
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "237"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: 'Created pod: demo-bc489fdfc-kxls4'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672b34370f0
    namespace: trial
    resourceVersion: "251"
    uid: 24eb12ce-2079-479a-afc1-a72685a7b8c3
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "237"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: 'Error creating: pods "demo-bc489fdfc-wl8jj" is forbidden: exceeded quota:
    small, requested: pods=1, used: pods=1, limited: pods=1'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672b7f201fc
    namespace: trial
    resourceVersion: "253"
    uid: 872511a0-87e1-4a4b-9226-58108ff250b7
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "237"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: 'Error creating: pods "demo-bc489fdfc-7fg2q" is forbidden: exceeded quota:
    small, requested: pods=1, used: pods=1, limited: pods=1'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672b7f59a89
    namespace: trial
    resourceVersion: "256"
    uid: a73b9e53-c6c0-4b6b-ace2-fff1f18b9452
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "255"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: 'Error creating: pods "demo-bc489fdfc-99dbf" is forbidden: exceeded quota:
    small, requested: pods=1, used: pods=1, limited: pods=1'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672bbba30c8
    namespace: trial
    resourceVersion: "258"
    uid: c7616735-44c0-45e2-b8c8-87d69c46e93d
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "259"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: 'Error creating: pods "demo-bc489fdfc-blxbj" is forbidden: exceeded quota:
    small, requested: pods=1, used: pods=1, limited: pods=1'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672bf947d4d
    namespace: trial
    resourceVersion: "261"
    uid: 56ae3040-7a3e-465a-81ba-31bd68f95de8
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "259"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: 'Error creating: pods "demo-bc489fdfc-bpx7m" is forbidden: exceeded quota:
    small, requested: pods=1, used: pods=1, limited: pods=1'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672c1767f75
    namespace: trial
    resourceVersion: "262"
    uid: 25a9a372-12ee-4849-ba1c-b9d5d098af56
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "259"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: 'Error creating: pods "demo-bc489fdfc-p7nkc" is forbidden: exceeded quota:
    small, requested: pods=1, used: pods=1, limited: pods=1'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672c6094341
    namespace: trial
    resourceVersion: "264"
    uid: e2be9537-2b71-4b9a-a7aa-76d52b5e07a8
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "259"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: 'Error creating: pods "demo-bc489fdfc-nz8gp" is forbidden: exceeded quota:
    small, requested: pods=1, used: pods=1, limited: pods=1'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672c7a773ac
    namespace: trial
    resourceVersion: "266"
    uid: af1b08ed-5625-4ce9-bc8e-a7961ae2b318
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "265"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: 'Error creating: pods "demo-bc489fdfc-xch7p" is forbidden: exceeded quota:
    small, requested: pods=1, used: pods=1, limited: pods=1'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672cb312aa6
    namespace: trial
    resourceVersion: "268"
    uid: 21288677-e302-47ab-8b28-b8a88b7f415a
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "265"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: 'Error creating: pods "demo-bc489fdfc-wqqqp" is forbidden: exceeded quota:
    small, requested: pods=1, used: pods=1, limited: pods=1'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672cd0aa768
    namespace: trial
    resourceVersion: "269"
    uid: d2c26aa0-1c52-49b5-8d50-1e2fde985ea7
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: demo-bc489fdfc
    namespace: trial
    resourceVersion: "265"
    uid: 77a00cf1-ea19-4178-8c0f-959785690085
  kind: Event
  lastTimestamp: "2026-12-31T22:15:40Z"
  message: '(combined from similar events): Error creating: pods "demo-bc489fdfc-fdtcv"
    is forbidden: exceeded quota: small, requested: pods=1, used: pods=1, limited:
    pods=1'
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo-bc489fdfc.18f67672e09471db
    namespace: trial
    resourceVersion: "287"
    uid: f7ecb707-5621-43de-abee-611d96aa88dc
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-31T22:15:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: demo
    namespace: trial
    resourceVersion: "234"
    uid: 4e65e72c-d832-4d98-b0e8-e09a5846ec32
  kind: Event
  lastTimestamp: "2026-12-31T22:15:36Z"
  message: Scaled up replica set demo-bc489fdfc from 0 to 3
  metadata:
    creationTimestamp: "2026-12-31T22:15:36Z"
    name: demo.18f67672a8555db4
    namespace: trial
    resourceVersion: "243"
    uid: 5d4632f2-0c74-49b9-85d3-00c74ffff2b0
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
