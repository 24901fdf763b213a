# A pod waits for an extended resource until a node reports it. Taking the resource away, or shrinking the
# node, evicts nothing.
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
metadata: {name: train}
spec:
  replicas: 3
  selector: {matchLabels: {app: train}}
  template:
    metadata: {labels: {app: train}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27", resources: {limits: {example.com/gpu: 1}}}
EOF
kubectl patch node node-b --subresource=status -p '{"status":{"capacity":{"example.com/gpu":"2"},"allocatable":{"example.com/gpu":"2"}}}'
kubectl get pods -o wide
kubectl patch node node-b --subresource=status -p '{"status":{"allocatable":{"example.com/gpu":"0","pods":"1"}}}'
kubectl scale deployment train --replicas=2
kubectl get pods -o wide
