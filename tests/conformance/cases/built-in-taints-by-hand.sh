# The node controller takes back the taints that it manages when the node's state does not call for them, and
# adds them when it does.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "16", memory: 32Gi, pods: "110"}, allocatable: {cpu: "16", memory: 32Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-c, labels: {kubernetes.io/hostname: node-c}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl taint node node-a node.kubernetes.io/unschedulable:NoSchedule
kubectl taint node node-a node.kubernetes.io/memory-pressure:NoSchedule
kubectl taint node node-c node.kubernetes.io/unreachable:NoExecute
sleep 6
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: first}
spec:
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl patch node node-a --subresource=status -p '{"status":{"conditions":[{"type":"DiskPressure","status":"True"}]}}'
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl get nodes -o custom-columns='NAME:.metadata.name,TAINTS:.spec.taints[*].key'
kubectl get pods -o wide
