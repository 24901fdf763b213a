# A DaemonSet of high priority makes room for itself on a full node. The victim's replacement goes elsewhere.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b}}
status: {capacity: {cpu: "3", memory: 6Gi, pods: "110"}, allocatable: {cpu: "3", memory: 6Gi, pods: "110"}}
EOF
kubectl create priorityclass low --value=10
kubectl create priorityclass high --value=1000
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: batch}
spec:
  replicas: 2
  selector: {matchLabels: {app: batch}}
  template:
    metadata: {labels: {app: batch}}
    spec:
      priorityClassName: low
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "1", memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: hog}
spec:
  priorityClassName: low
  nodeSelector: {kubernetes.io/hostname: node-a}
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "2", memory: 256Mi}}}
EOF
kubectl get pods -o wide
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      priorityClassName: high
      nodeSelector: {kubernetes.io/hostname: node-a}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "2", memory: 256Mi}}}
EOF
kubectl get pods -o wide
