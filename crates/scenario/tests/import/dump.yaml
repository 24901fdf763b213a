apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"node1","node-role.kubernetes.io/control-plane":"","zone":"east"},"name":"node1"},"status":{"capacity":{"cpu":"2","memory":"4Gi","pods":"110"}}}
    creationTimestamp: "2026-12-25T15:18:51Z"
    labels:
      kubernetes.io/hostname: node1
      node-role.kubernetes.io/control-plane: ""
      zone: east
    name: node1
    resourceVersion: "77"
    uid: 79f2dee2-ee57-48a0-bfca-e7df1f43fc4b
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
    - lastHeartbeatTime: "2026-12-25T15:18:51Z"
      lastTransitionTime: "2026-12-25T15:18:51Z"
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
        {"apiVersion":"v1","kind":"Node","metadata":{"annotations":{},"labels":{"kubernetes.io/hostname":"node2","zone":"west"},"name":"node2"},"spec":{"taints":[{"effect":"PreferNoSchedule","key":"team","value":"blue"}]},"status":{"capacity":{"cpu":"2","memory":"4Gi","pods":"110"}}}
    creationTimestamp: "2026-12-25T15:18:51Z"
    labels:
      kubernetes.io/hostname: node2
      zone: west
    name: node2
    resourceVersion: "79"
    uid: 614d4284-291a-4a77-8af2-5ca172f9f589
  spec:
    taints:
    - effect: PreferNoSchedule
      key: team
      value: blue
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
    - lastHeartbeatTime: "2026-12-25T15:18:51Z"
      lastTransitionTime: "2026-12-25T15:18:51Z"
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
    creationTimestamp: "2026-12-25T15:18:51Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: cfb8bb4b5
      pod-template-generation: "1"
    name: agent-4vf4n
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 6c239c77-8688-4a6f-9a17-c7241e17adc9
    resourceVersion: "118"
    uid: 1c003b02-b007-4082-9091-bcf63e0dfccc
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node2
    containers:
    - image: agent
      imagePullPolicy: Always
      name: agent
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node2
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
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: agent
      imageID: ""
      lastState: {}
      name: agent
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-25T15:18:51Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-25T15:18:51Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T15:18:51Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: cfb8bb4b5
      pod-template-generation: "1"
    name: agent-k84k2
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 6c239c77-8688-4a6f-9a17-c7241e17adc9
    resourceVersion: "119"
    uid: 9859eade-98ae-44ff-8bd9-ffc166906d81
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node1
    containers:
    - image: agent
      imagePullPolicy: Always
      name: agent
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node1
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
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: agent
      imageID: ""
      lastState: {}
      name: agent
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-25T15:18:51Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-25T15:18:51Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T15:18:56Z"
    generation: 1
    labels:
      run: big
    name: big
    namespace: default
    resourceVersion: "132"
    uid: b41cb42c-6d0d-4659-837f-0f757660fe0d
  spec:
    containers:
    - image: big
      imagePullPolicy: Always
      name: big
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      zone: north
    preemptionPolicy: Never
    priority: 1000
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:56Z"
      message: '0/2 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: not eligible due to preemptionPolicy=Never.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T15:18:51Z"
    generateName: report-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 1d41dd49-f6f3-42ba-b164-6cdd68730e6b
      batch.kubernetes.io/job-name: report
      controller-uid: 1d41dd49-f6f3-42ba-b164-6cdd68730e6b
      job-name: report
    name: report-wb68v
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: report
      uid: 1d41dd49-f6f3-42ba-b164-6cdd68730e6b
    resourceVersion: "126"
    uid: fadea2fb-6241-4ede-a04a-4f701d5c463c
  spec:
    containers:
    - image: report
      imagePullPolicy: Always
      name: report
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node1
    nodeSelector:
      zone: east
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: report
      imageID: ""
      lastState: {}
      name: report
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-25T15:18:51Z"
    phase: Succeeded
    qosClass: Burstable
    startTime: "2026-12-25T15:18:51Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T15:18:51Z"
    generateName: web-694578446d-
    generation: 1
    labels:
      app: web
      pod-template-hash: 694578446d
    name: web-694578446d-rh2tl
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-694578446d
      uid: cc21eb6d-4377-4055-852b-6290a7cf3a4c
    resourceVersion: "105"
    uid: dd6c54d7-113f-40f6-b146-af42bb434924
  spec:
    containers:
    - env:
      - name: PASSWORD
        value: swordfish
      image: nginx
      imagePullPolicy: Always
      name: web
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node1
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
        matchExpressions:
        - key: pod-template-hash
          operator: In
          values:
          - 694578446d
        matchLabels:
          app: web
      matchLabelKeys:
      - pod-template-hash
      maxSkew: 1
      topologyKey: zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-25T15:18:51Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T15:18:51Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T15:18:51Z"
    generateName: web-694578446d-
    generation: 1
    labels:
      app: web
      pod-template-hash: 694578446d
    name: web-694578446d-s6vtk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-694578446d
      uid: cc21eb6d-4377-4055-852b-6290a7cf3a4c
    resourceVersion: "111"
    uid: e7fb8045-4f5f-45c7-8ab3-88c57c56e182
  spec:
    containers:
    - env:
      - name: PASSWORD
        value: swordfish
      image: nginx
      imagePullPolicy: Always
      name: web
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node2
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
        matchExpressions:
        - key: pod-template-hash
          operator: In
          values:
          - 694578446d
        matchLabels:
          app: web
      matchLabelKeys:
      - pod-template-hash
      maxSkew: 1
      topologyKey: zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T15:18:51Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: nginx
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: "2026-12-25T15:18:51Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T15:18:51Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"env":[{"name":"PASSWORD","value":"swordfish"}],"image":"nginx","name":"web","resources":{"requests":{"cpu":"1"}}}],"topologySpreadConstraints":[{"labelSelector":{"matchLabels":{"app":"web"}},"matchLabelKeys":["pod-template-hash"],"maxSkew":1,"topologyKey":"zone","whenUnsatisfiable":"DoNotSchedule"}]}}}}
    creationTimestamp: "2026-12-25T15:18:51Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "117"
    uid: bd2040e1-b464-4386-a23b-480cb80aa17c
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
        - env:
          - name: PASSWORD
            value: swordfish
          image: nginx
          imagePullPolicy: Always
          name: web
          resources:
            requests:
              cpu: "1"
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
              app: web
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-25T15:18:51Z"
      lastUpdateTime: "2026-12-25T15:18:51Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T15:18:51Z"
      lastUpdateTime: "2026-12-25T15:18:51Z"
      message: ReplicaSet "web-694578446d" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"name":"agent","namespace":"default"},"spec":{"selector":{"matchLabels":{"app":"agent"}},"template":{"metadata":{"labels":{"app":"agent"}},"spec":{"containers":[{"image":"agent","name":"agent"}]}}}}
    creationTimestamp: "2026-12-25T15:18:51Z"
    generation: 1
    name: agent
    namespace: default
    resourceVersion: "122"
    uid: 6c239c77-8688-4a6f-9a17-c7241e17adc9
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: agent
    template:
      metadata:
        labels:
          app: agent
      spec:
        containers:
        - image: agent
          imagePullPolicy: Always
          name: agent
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
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 2
    desiredNumberScheduled: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
    observedGeneration: 1
    updatedNumberScheduled: 2
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"name":"report","namespace":"default"},"spec":{"template":{"spec":{"containers":[{"image":"report","name":"report","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"zone":"east"},"restartPolicy":"Never"}}}}
    creationTimestamp: "2026-12-25T15:18:51Z"
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 1d41dd49-f6f3-42ba-b164-6cdd68730e6b
      batch.kubernetes.io/job-name: report
      controller-uid: 1d41dd49-f6f3-42ba-b164-6cdd68730e6b
      job-name: report
    name: report
    namespace: default
    resourceVersion: "127"
    uid: 1d41dd49-f6f3-42ba-b164-6cdd68730e6b
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 1d41dd49-f6f3-42ba-b164-6cdd68730e6b
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 1d41dd49-f6f3-42ba-b164-6cdd68730e6b
          batch.kubernetes.io/job-name: report
          controller-uid: 1d41dd49-f6f3-42ba-b164-6cdd68730e6b
          job-name: report
      spec:
        containers:
        - image: report
          imagePullPolicy: Always
          name: report
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          zone: east
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    completionTime: "2026-12-25T15:18:54Z"
    conditions:
    - lastProbeTime: "2026-12-25T15:18:54Z"
      lastTransitionTime: "2026-12-25T15:18:54Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: SuccessCriteriaMet
    - lastProbeTime: "2026-12-25T15:18:54Z"
      lastTransitionTime: "2026-12-25T15:18:54Z"
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: "True"
      type: Complete
    ready: 0
    startTime: "2026-12-25T15:18:51Z"
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
kind: List
metadata:
  resourceVersion: ""
