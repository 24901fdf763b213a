# Each scope counts its own pods. Init containers, overhead and pod-level resources count as the scheduler counts them.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: east}}
status: {capacity: {cpu: "64", memory: 128Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: west}}
status: {capacity: {cpu: "2", memory: 4Gi, pods: "110"}}
EOF
kubectl create priorityclass high --value=100
kubectl apply -f - <<EOF
apiVersion: v1
kind: ResourceQuota
metadata: {name: idle}
spec: {hard: {pods: "1"}, scopes: [BestEffort]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: short}
spec: {hard: {pods: "1", limits.memory: 1Gi}, scopes: [Terminating]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: high}
spec: {hard: {requests.cpu: "1"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: nosy}
spec: {hard: {pods: "0"}, scopes: [CrossNamespacePodAffinity]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: all}
spec: {hard: {cpu: "9", memory: 9Gi, limits.cpu: "9"}, scopes: [NotBestEffort, NotTerminating]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: other}
spec: {hard: {count/pods: "20", requests.example.com/gpu: "1", limits.example.com/gpu: "1", hugepages-2Mi: 8Mi, requests.ephemeral-storage: 1Gi}}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: heavy}
handler: heavy
overhead: {podFixed: {cpu: 250m, memory: 64Mi}}
EOF
kubectl get quota -o jsonpath='{range .items[*]}{.metadata.name} {.status.used}{"\n"}{end}'  # exact
kubectl run one --image=nginx
kubectl run two --image=nginx
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: vague}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  initContainers: [{name: setup, image: nginx}]
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: high-1}
spec:
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 600m, memory: 512Mi}}}]
  priorityClassName: high
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: high-2}
spec:
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 600m, memory: 512Mi}}}]
  priorityClassName: high
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: brief}
spec:
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 600m, memory: 512Mi}}}]
  activeDeadlineSeconds: 9000
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: brief-2}
spec:
  containers: [{name: app, image: nginx, resources: {limits: {memory: 600Mi}}}]
  activeDeadlineSeconds: 9000
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: heavy}
spec:
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 600m, memory: 512Mi}}}]
  runtimeClassName: heavy
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: whole}
spec:
  containers: [{name: app, image: nginx, resources: {}}]
  resources: {limits: {cpu: 2}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: sidecar}
spec:
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 600m, memory: 512Mi}}}]
  initContainers: [{name: side, image: nginx, restartPolicy: Always, resources: {limits: {cpu: 100m, memory: 1Mi}}}, {name: setup, image: nginx, resources: {limits: {cpu: 1, memory: 1Mi}}}]
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: gpu}
spec:
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 100m, memory: 1Mi, example.com/gpu: 1, hugepages-2Mi: 4Mi}}}]
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: gpus}
spec:
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 100m, memory: 1Mi, example.com/gpu: 1, hugepages-2Mi: 6Mi, ephemeral-storage: 2Gi}}}]
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: nosy}
spec:
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 600m, memory: 512Mi}}}]
  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, namespaceSelector: {}, labelSelector: {}}]}}
EOF
kubectl get quota -o jsonpath='{range .items[*]}{.metadata.name} {.status.used}{"\n"}{end}'  # exact
kubectl patch pod high-1 -p '{"spec":{"activeDeadlineSeconds":9000}}'
kubectl patch pod one --subresource=status -p '{"status":{"phase":"Succeeded"}}'
kubectl delete pod brief
kubectl get quota -o jsonpath='{range .items[*]}{.metadata.name} {.status.used}{"\n"}{end}'  # exact
