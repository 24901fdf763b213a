# A DaemonSet keeps its pod under a new NoSchedule taint but does not replace it, loses it under NoExecute,
# and waits for room like any pod.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-c, labels: {kubernetes.io/hostname: node-c}}
status: {capacity: {cpu: "2", memory: 4Gi, pods: "110"}, allocatable: {cpu: "2", memory: 4Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-d, labels: {kubernetes.io/hostname: node-d}}
status: {capacity: {cpu: "1", memory: 2Gi, pods: "110"}, allocatable: {cpu: "1", memory: 2Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: filler}
spec:
  nodeSelector: {kubernetes.io/hostname: node-d}
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 900m, memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl taint node node-a dedicated=db:NoSchedule
kubectl get ds
kubectl taint node node-b broken=true:NoExecute
kubectl cordon node-c
kubectl get pods -o wide
kubectl describe ds agent
kubectl get ds agent -o yaml
kubectl get pods -l app=agent --field-selector spec.nodeName=node-c -o yaml
kubectl get controllerrevisions -o yaml
kubectl set image ds/agent app=nginx:1.28
kubectl get pods -o wide
kubectl get ds
kubectl delete pod filler
kubectl get ds
kubectl get pods -o wide
