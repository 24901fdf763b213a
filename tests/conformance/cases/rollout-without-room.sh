# Expected: a Deployment that fits can be updated.
# Really: the surge pod needs room of its own. With no unavailable pod allowed the rollout waits, and reports
# it after the deadline.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: big}
spec:
  replicas: 1
  progressDeadlineSeconds: 5
  selector: {matchLabels: {app: big}}
  template:
    metadata: {labels: {app: big}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "3", memory: 256Mi}}}
EOF
kubectl set image deployment/big app=nginx:1.28
kubectl get pods -o wide
sleep 7
kubectl rollout status deployment/big
kubectl get deployment big -o yaml
kubectl get rs -o yaml
kubectl patch deployment big -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
kubectl rollout status deployment/big
kubectl get pods -o wide
