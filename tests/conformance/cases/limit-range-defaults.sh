# A LimitRange gives requests to pods that ask for nothing, so they stop fitting. It also refuses pods, which
# a Deployment shows only in events.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: before}
spec:
  replicas: 2
  selector: {matchLabels: {app: before}}
  template:
    metadata: {labels: {app: before}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27"}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: LimitRange
metadata: {name: limits}
spec:
  limits:
  - type: Container
    default: {cpu: 1500m}
    min: {cpu: 100m}
    max: {cpu: "3", memory: 1Gi}
    maxLimitRequestRatio: {cpu: "4"}
  - type: Pod
    max: {cpu: "4"}
EOF
kubectl get limitrange limits -o jsonpath='{.spec}'
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: after}
spec:
  replicas: 3
  selector: {matchLabels: {app: after}}
  template:
    metadata: {labels: {app: after}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27"}
EOF
kubectl get pods -o wide
kubectl get pods -l app=after -o jsonpath='{.items[0].metadata.annotations}{.items[0].spec.containers[0].resources}'
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: over-default}
spec:
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "2", memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: tiny}
spec:
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 50m, memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: huge}
spec:
  containers:
  - {name: app, image: "nginx:1.27", resources: {limits: {cpu: "5"}}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: refused}
spec:
  replicas: 1
  selector: {matchLabels: {app: refused}}
  template:
    metadata: {labels: {app: refused}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "2", memory: 256Mi}}}
EOF
kubectl get events --field-selector reason=FailedCreate
kubectl get deploy
