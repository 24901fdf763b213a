# A Job runs no more pods than it has completions left. A drained pod counts as a failure: it is replaced
# after a delay, or fails the Job.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "16", memory: 32Gi, pods: "110"}, allocatable: {cpu: "16", memory: 32Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: batch/v1
kind: Job
metadata: {name: crunch}
spec:
  parallelism: 3
  completions: 1
  template:
    metadata: {labels: {app: crunch}}
    spec:
      restartPolicy: Never
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "1", memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: batch/v1
kind: Job
metadata: {name: fragile}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: fragile}}
    spec:
      restartPolicy: Never
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: batch/v1
kind: Job
metadata: {name: held}
spec:
  suspend: true
  parallelism: 2
  completions: 2
  completionMode: Indexed
  template:
    metadata: {labels: {app: held}}
    spec:
      restartPolicy: Never
      nodeSelector: {kubernetes.io/hostname: node-b}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl get pods -o wide
kubectl get jobs
kubectl get job held -o yaml
kubectl patch job held -p '{"spec":{"suspend":false}}'
kubectl drain node-a
kubectl get pods -o wide
sleep 12
kubectl get pods -o wide
kubectl get jobs
kubectl get jobs -o yaml
kubectl get pods -l batch.kubernetes.io/job-completion-index=1 -o yaml
kubectl get events --field-selector involvedObject.kind=Job
