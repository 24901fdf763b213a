# A gated pod is not looked at until its last gate goes. Until then its node selector may be narrowed. A pod
# for another scheduler just waits.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b, pool: batch}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: gated}
spec:
  schedulingGates: [{name: example.com/quota}, {name: example.com/approval}]
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: other}
spec:
  schedulerName: my-scheduler
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: held}
spec:
  schedulingGates: [{name: example.com/quota}]
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl get pods -o wide
kubectl get pod held other -o jsonpath='{.items[*].status}'
kubectl patch pod gated -p '{"spec":{"nodeSelector":{"pool":"batch"}}}'
kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates/0"}]'
kubectl get pods -o wide
kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'
kubectl get pods -o wide
kubectl patch pod other -p '{"spec":{"schedulingGates":[{"name":"late"}]}}'
