# An init container's request is compared with the containers' sum; a sidecar's is added to it.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "3", memory: 6Gi, pods: "110"}, allocatable: {cpu: "3", memory: 6Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: with-sidecar}
spec:
  initContainers:
  - {name: first, image: busybox, restartPolicy: Always, resources: {requests: {cpu: "2"}}}
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "2", memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: with-init}
spec:
  initContainers:
  - {name: first, image: busybox, resources: {requests: {cpu: "2"}}}
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "2", memory: 256Mi}}}
EOF
kubectl get pods -o wide
kubectl describe node node-a | grep -A 6 Allocated
