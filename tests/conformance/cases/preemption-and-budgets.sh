# Preemption prefers victims that no PodDisruptionBudget protects, but takes protected ones when it must.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl create priorityclass low --value=10
kubectl create priorityclass high --value=1000
kubectl create priorityclass middle --value=100
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: guarded}
spec:
  replicas: 1
  selector: {matchLabels: {app: guarded}}
  template:
    metadata: {labels: {app: guarded}}
    spec:
      priorityClassName: low
      nodeSelector: {kubernetes.io/hostname: node-a}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "3", memory: 256Mi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: open}
spec:
  replicas: 1
  selector: {matchLabels: {app: open}}
  template:
    metadata: {labels: {app: open}}
    spec:
      priorityClassName: middle
      nodeSelector: {kubernetes.io/hostname: node-b}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "3", memory: 256Mi}}}
EOF
kubectl create pdb guarded --selector=app=guarded --min-available=1
kubectl get pdb guarded -o yaml
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: first}
spec:
  priorityClassName: high
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "3", memory: 256Mi}}}
EOF
kubectl get pods -o wide
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  priorityClassName: high
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "3", memory: 256Mi}}}
EOF
kubectl get pods -o wide
kubectl get pod second -o yaml
kubectl get events
