# Scaling a Deployment whose rollout is stuck adds pods to both ReplicaSets, in proportion.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "32", memory: 64Gi, pods: "110"}, allocatable: {cpu: "32", memory: 64Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 10
  strategy: {rollingUpdate: {maxSurge: 3, maxUnavailable: 2}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 100m, memory: 256Mi}}}
EOF
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"nvme"}}}}}'
kubectl get rs
kubectl scale deployment web --replicas=15
kubectl get rs
kubectl scale deployment web --replicas=6
kubectl get rs
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
kubectl get rs
kubectl rollout history deployment/web
kubectl describe deployment web
