# A DaemonSet that surges cannot start its new pod beside the old one that holds the hostPort.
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
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: ingress}
spec:
  updateStrategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
  selector: {matchLabels: {app: ingress}}
  template:
    metadata: {labels: {app: ingress}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}, ports: [{containerPort: 80, hostPort: 80}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl set image ds/ingress app=nginx:1.28
kubectl set image ds/logs app=nginx:1.28
kubectl get pods -o wide
kubectl get ds
kubectl rollout history ds/ingress
