# minReadySeconds paces a rollout. A budget over unowned pods counts them, and a DaemonSet's pods can't be
# given one with maxUnavailable.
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
kind: Deployment
metadata: {name: slow}
spec:
  replicas: 2
  minReadySeconds: 6
  selector: {matchLabels: {app: slow}}
  template:
    metadata: {labels: {app: slow}}
    spec:
      nodeSelector: {kubernetes.io/hostname: node-a}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl get deploy
sleep 5
kubectl set image deployment/slow app=nginx:1.28
kubectl get rs
kubectl rollout status deployment/slow
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: bare-1, labels: {app: bare}}
spec:
  nodeSelector: {kubernetes.io/hostname: node-b}
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: bare-2, labels: {app: bare}}
spec:
  nodeSelector: {kubernetes.io/hostname: node-b}
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 100m, memory: 256Mi}}}
EOF
kubectl create pdb bare --selector=app=bare --max-unavailable=1
kubectl create pdb agent --selector=app=agent --max-unavailable=1
kubectl get pdb
kubectl get pdb -o jsonpath='{.items[*].status}'
kubectl drain node-b --force --ignore-daemonsets --timeout=3s
kubectl delete pdb bare
kubectl create pdb bare --selector=app=bare --min-available=2
kubectl get pdb
kubectl get pods -o wide
