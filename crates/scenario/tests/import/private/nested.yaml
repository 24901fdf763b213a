# A value that starts with `canary`, in any case, stands in each place where a real dump has private ones.
apiVersion: v1
kind: List
metadata: {continue: CANARY}
items:
- apiVersion: v1
  kind: Node
  metadata: {name: n1, uid: n1, annotations: {csi.volume.kubernetes.io/nodeid: CANARY, deployment.kubernetes.io/x: CANARY}}
  spec: {podCIDR: CANARY, providerID: CANARY}
  status:
    allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
    conditions: [{type: Ready, status: "True", reason: KubeletReady, message: CANARY}]
    nodeInfo: {bootID: CANARY, systemUUID: CANARY, kubeletVersion: v1.33.1}
    volumesAttached: [{name: CANARY, devicePath: CANARY}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: running
    uid: p1
    managedFields: [{manager: CANARY}]
    ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: custom, uid: c1, controller: true}]
  spec:
    nodeName: n1
    hostAliases: [{ip: CANARY}]
    imagePullSecrets: [{name: canary}]
    serviceAccountName: canary
    newInALaterRelease: CANARY
    tolerations: [{operator: Exists, alsoNew: CANARY}]
    initContainers: [{name: init, image: a, command: [CANARY], env: CANARY-OF-THE-WRONG-TYPE}]
    containers:
    - name: app
      image: a
      lifecycle: {preStop: {exec: {command: [CANARY]}}}
      livenessProbe: {httpGet: {port: 80, httpHeaders: [{name: Authorization, value: CANARY}]}}
    ephemeralContainers: [{name: debug, image: a, args: [CANARY]}]
    volumes:
    - {name: token, secret: {secretName: canary}}
    - {name: vault, csi: {driver: a, volumeAttributes: {password: CANARY}}}
    - {name: repo, gitRepo: {repository: CANARY}}
    - {name: share, nfs: {server: CANARY, path: /CANARY}}
    - {name: scratch, emptyDir: {}}
    - {name: disk, iscsi: {targetPortal: CANARY, iqn: iqn.a, lun: 0, secretRef: {name: canary}}}
    - {name: cloud, cinder: {volumeID: CANARY}}
    - name: temporary
      ephemeral:
        volumeClaimTemplate:
          metadata: {annotations: {a: CANARY}}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, dataSource: {kind: A, name: canary}}
  status:
    phase: Running
    podIP: CANARY
    message: CANARY
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, message: CANARY}, {type: example.com/canary, status: "True"}]
    containerStatuses:
    - {name: app, ready: false, containerID: CANARY, state: {waiting: {reason: CrashLoopBackOff, message: CANARY}}, lastState: {terminated: {message: CANARY}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: without-uid, creationTimestamp: "2025-01-01T00:00:00Z"}
  spec: {nodeSelector: {a: b}, containers: [{name: app, image: a, workingDir: CANARY}]}
  status:
    conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: from the pod"}]
- {apiVersion: v1, kind: Event, metadata: {name: a, uid: e1}, reason: FailedScheduling, message: "0/1 nodes are available: from the event"}
- {apiVersion: v1, kind: Event, metadata: {name: b, uid: e2}, reason: Unhealthy, message: CANARY, source: {host: CANARY}}
- {apiVersion: events.k8s.io/v1, kind: Event, metadata: {name: c, uid: e3}, reason: FailedCreate, note: webhook denied CANARY}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, uid: s1, annotations: {kubernetes.io/change-cause: kubectl set env A=CANARY}}
  spec:
    replicas: 0
    selector: {matchLabels: {app: db}}
    template: &template
      metadata: {labels: {app: db}, annotations: {checksum: CANARY}}
      spec: {containers: [{name: db, image: a, envFrom: [{secretRef: {name: canary}}]}]}
    volumeClaimTemplates:
    - metadata: {name: data, annotations: {a: CANARY}}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  status: {conditions: [{type: A, status: "True", message: CANARY}]}
- {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: db-1, uid: r1}, revision: 1, data: {spec: {template: *template}}}
- {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: vm-1, uid: r2}, revision: 1, data: {spec: {template: {spec: {cloudInit: CANARY}}}}}
- {apiVersion: v1, kind: ReplicationController, metadata: {name: old, uid: r3}, spec: {template: *template}}
- {apiVersion: v1, kind: PodTemplate, metadata: {name: a, uid: t1}, template: *template}
- {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: custom, uid: c1, labels: {a: CANARY}}, spec: {template: *template}, token: CANARY}
- {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: custom, uid: c2}, spec: {selector: CANARY, type: CANARY}}
- {apiVersion: example.com/v1, kind: Template, metadata: {name: custom, uid: c3}, spec: {containers: [{name: CANARY}]}}
- {apiVersion: v1, kind: Service, metadata: {name: far, uid: v1}, spec: {type: ExternalName, externalName: canary.example.com}}
- apiVersion: v1
  kind: Service
  metadata: {name: near, uid: v2}
  spec: {type: LoadBalancer, clusterIP: CANARY, externalIPs: [CANARY], selector: {app: db}, ports: [{port: 80}]}
  status: {loadBalancer: {ingress: [{hostname: CANARY}]}}
- {apiVersion: v1, kind: Endpoints, metadata: {name: near, uid: v3}, subsets: [{addresses: [{ip: CANARY}]}]}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk, uid: d1}
  spec: {mountOptions: [password=CANARY], csi: {driver: a, volumeHandle: CANARY}, nfs: {server: CANARY}}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: a, uid: d2}, provisioner: a, parameters: {restuserkey: CANARY}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: written, annotations: {a: CANARY}}, data: {not a key: CANARY}, binaryData: {a: CANARY}}
