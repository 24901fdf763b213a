# A budget lets a drain through one pod at a time while the replacements find a node, and stops it when they
# don't. Two budgets on one pod stop it outright.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "1", memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b}}
status: {capacity: {cpu: "1", memory: 2Gi, pods: "110"}, allocatable: {cpu: "1", memory: 2Gi, pods: "110"}}
EOF
kubectl create pdb web --selector=app=web --max-unavailable=1
kubectl drain node-a --timeout=12s
kubectl get pods -o wide
kubectl get pdb
kubectl get pdb web -o jsonpath='{.status}'
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-c, labels: {kubernetes.io/hostname: node-c}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl create pdb again --selector=app=web --min-available=50%
kubectl get pdb
kubectl drain node-a --timeout=3s
kubectl get pods -o wide
