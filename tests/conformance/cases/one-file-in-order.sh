# The objects of one file take effect in their order: an earlier pod is placed and then preempted by a later
# one, and a Deployment waits for the class that follows it.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b}}
status: {capacity: {cpu: "1", memory: 2Gi, pods: "110"}, allocatable: {cpu: "1", memory: 2Gi, pods: "110"}}
EOF
kubectl create priorityclass low --value=10
kubectl create priorityclass high --value=1000
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: early}
spec:
  priorityClassName: low
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "3", memory: 256Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: late}
spec:
  priorityClassName: high
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "3", memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: patient}
spec:
  replicas: 1
  selector: {matchLabels: {app: patient}}
  template:
    metadata: {labels: {app: patient}}
    spec:
      priorityClassName: later
      nodeSelector: {kubernetes.io/hostname: node-b}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 700m, memory: 256Mi}}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: later}
value: 5
EOF
kubectl get pods -o wide
