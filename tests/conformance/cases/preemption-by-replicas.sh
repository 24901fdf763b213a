# Several replicas preempt at once, and those that one victim made room for take no second one.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b}}
status: {capacity: {cpu: "5", memory: 10Gi, pods: "110"}, allocatable: {cpu: "5", memory: 10Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-c, labels: {kubernetes.io/hostname: node-c}}
status: {capacity: {cpu: "1", memory: 2Gi, pods: "110"}, allocatable: {cpu: "1", memory: 2Gi, pods: "110"}}
EOF
kubectl create priorityclass low --value=10
kubectl create priorityclass high --value=1000
kubectl create priorityclass middle --value=100
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: cheap}
spec:
  priorityClassName: low
  nodeSelector: {kubernetes.io/hostname: node-a}
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "4", memory: 256Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: dear}
spec:
  priorityClassName: middle
  nodeSelector: {kubernetes.io/hostname: node-b}
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "5", memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 2
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      priorityClassName: high
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "2", memory: 256Mi}}}
EOF
kubectl get pods -o wide
kubectl scale deployment api --replicas=3
kubectl get pods -o wide
