# Only the ordinals from the partition up follow a new template. A parallel StatefulSet does not wait for a
# Pending pod.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a, pool: old}}
status: {capacity: {cpu: "16", memory: 32Gi, pods: "110"}, allocatable: {cpu: "16", memory: 32Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b, pool: new}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 4
  serviceName: db
  updateStrategy: {rollingUpdate: {partition: 2}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      nodeSelector: {pool: old}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl patch sts db -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"new"}}}}}'
kubectl delete pod db-1
kubectl rollout status sts/db
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cache}
spec:
  replicas: 4
  serviceName: cache
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector: {matchLabels: {app: cache}}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl get pods -o wide
