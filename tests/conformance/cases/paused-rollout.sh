# A paused Deployment still scales, with its old template.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a, pool: old}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b, pool: new}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {pool: old}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl rollout pause deployment/web
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"new"}}}}}'
kubectl scale deployment web --replicas=3
kubectl get pods -o wide
kubectl describe deployment web
kubectl rollout resume deployment/web
kubectl get pods -o wide
kubectl rollout undo deployment/web
kubectl rollout history deployment/web
kubectl get pods -o wide
