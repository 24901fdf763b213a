# Expected: undoing a bad update repairs a StatefulSet.
# Really: it waits for the broken pod to be ready first, so that pod has to be deleted by hand.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "16", memory: 32Gi, pods: "110"}, allocatable: {cpu: "16", memory: 32Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-c, labels: {kubernetes.io/hostname: node-c}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector: {matchLabels: {app: db}}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl patch sts db -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"nvme"}}}}}'
kubectl get pods -o wide
kubectl get sts db -o yaml
kubectl get pod db-2 -o yaml
kubectl get controllerrevisions -o yaml
kubectl delete pod db-0
kubectl get pods -o wide
kubectl rollout undo sts/db
kubectl get pods -o wide
kubectl rollout history sts/db
kubectl delete pod db-2
kubectl get pods -o wide
kubectl describe sts db
