apiVersion: podplace/v1
kind: Snapshot
version: 2
eventsRecorded: 4
nodesCreated: 1
now: 2
origin: 1767225600
writes: 21
writesAtLastRequest: 21
---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
metadata:
  creationTimestamp: "2026-01-01T00:00:01Z"
  generation: 1
  resourceVersion: "21"
  uid: 2258cf29-87fd-4db6-ae47-fd999e8748f2
profiles:
- schedulerName: other
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2026-01-01T00:00:00Z"
  labels:
    kubernetes.io/hostname: a
    zone: east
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
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    pv.kubernetes.io/provisioned-by: example.com/disk
  creationTimestamp: "2026-01-01T00:00:00Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: pvc-8341be25-cdaa-4001-aa8c-d95ad5480f32
  resourceVersion: "17"
  uid: 14b43ebc-069f-41aa-a634-836ab21c0dd5
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data
    namespace: default
    resourceVersion: "15"
    uid: 8341be25-cdaa-4001-aa8c-d95ad5480f32
  csi:
    driver: example.com-disk
    volumeHandle: 8341be25-cdaa-4001-aa8c-d95ad5480f32
  persistentVolumeReclaimPolicy: Delete
  storageClassName: fast
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-01-01T00:00:00Z"
  phase: Bound
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{},"name":"data","namespace":"default"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"fast"}}
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
    volume.beta.kubernetes.io/storage-provisioner: example.com/disk
    volume.kubernetes.io/selected-node: a
    volume.kubernetes.io/storage-provisioner: example.com/disk
  creationTimestamp: "2026-01-01T00:00:00Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: data
  namespace: default
  resourceVersion: "18"
  uid: 8341be25-cdaa-4001-aa8c-d95ad5480f32
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: fast
  volumeMode: Filesystem
  volumeName: pvc-8341be25-cdaa-4001-aa8c-d95ad5480f32
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  phase: Bound
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"annotations":{},"name":"fast"},"provisioner":"example.com/disk","volumeBindingMode":"WaitForFirstConsumer"}
  creationTimestamp: "2026-01-01T00:00:00Z"
  name: fast
  resourceVersion: "9"
  uid: 2795bf81-5293-4cb9-aa4e-ee6806ecf0ec
provisioner: example.com/disk
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"name":"db","namespace":"default"},"spec":{"containers":[{"image":"a","name":"a"}],"volumes":[{"name":"d","persistentVolumeClaim":{"claimName":"data"}}]}}
  name: db
  namespace: default
spec:
  containers:
  - image: a
    imagePullPolicy: Always
    name: a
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
  volumes:
  - name: d
    persistentVolumeClaim:
      claimName: data
---
apiVersion: podplace/v1
kind: SnapshotRecords
machines:
- {name: a, podsStarted: 1}
---
apiVersion: podplace/v1
kind: SnapshotRecords
pods:
- {address: 0, changedAfter: 9, machine: 0, moment: 7, name: db, node: a, outcome: {placed: {node: a, tied: 0}}, serial: 11, startedAt: 0}
---
apiVersion: podplace/v1
kind: SnapshotRecords
history:
- {namespace: [default, {kubernetes.io/metadata.name: default}]}
- {namespace: [kube-node-lease, {kubernetes.io/metadata.name: kube-node-lease}]}
- {namespace: [kube-public, {kubernetes.io/metadata.name: kube-public}]}
- {namespace: [kube-system, {kubernetes.io/metadata.name: kube-system}]}
- {node: a}
- {object: [StorageClass, "", fast]}
- {pastObject: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: default, uid: 8341be25-cdaa-4001-aa8c-d95ad5480f32}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: fast, volumeMode: Filesystem}}}
- {object: [PersistentVolume, "", pvc-8341be25-cdaa-4001-aa8c-d95ad5480f32]}
- {object: [PersistentVolumeClaim, default, data]}
- {bind: [0, a]}
- {object: [KubeSchedulerConfiguration, "", kube-scheduler]}
---
apiVersion: podplace/v1
kind: SnapshotRecords
events:
- {message: 0, number: 1, object: [PersistentVolumeClaim, default, data], reason: WaitForPodScheduled}
- {message: 1, number: 2, object: [PersistentVolumeClaim, default, data], reason: ExternalProvisioning}
- {number: 3, pod: 0, reason: Scheduled}
- {number: 4, pod: 0, reason: Started}
---
apiVersion: podplace/v1
kind: SnapshotRecords
messages:
- waiting for pod db to be scheduled
- "Waiting for a volume to be created either by the external provisioner 'example.com/disk' or manually by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered."
---
apiVersion: podplace/v1
kind: SnapshotEnd
