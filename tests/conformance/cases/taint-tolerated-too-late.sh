# A toleration can be added to a Pending pod, and to a running one whose countdown has begun. A second
# NoExecute taint needs its own.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
spec: {taints: [{key: team, value: db, effect: NoSchedule}]}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: waits}
spec:
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: stays}
spec:
  tolerations: [{key: team, operator: Exists, effect: NoSchedule}, {key: drain, operator: Exists, effect: NoExecute, tolerationSeconds: 6}]
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl patch pod waits --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"operator":"Exists"}}]'
kubectl taint node node-a drain=true:NoExecute
kubectl patch pod stays --type=json -p '[{"op":"remove","path":"/spec/tolerations/1/tolerationSeconds"}]'
sleep 8
kubectl get pods -o wide
kubectl taint node node-a other=true:NoExecute
kubectl get pods -o wide
kubectl get events --field-selector reason=TaintManagerEviction
