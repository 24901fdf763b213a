# How a RuntimeClass is merged into a pod, what it refuses, and a workload that waits for its class.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: east}}
status: {capacity: {cpu: "64", memory: 128Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: west}}
status: {capacity: {cpu: "2", memory: 4Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: early}
spec:
  replicas: 1
  selector: {matchLabels: {app: early}}
  template:
    metadata: {labels: {app: early}}
    spec:
      containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
      runtimeClassName: sandbox
EOF
kubectl get deployment early -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' | cut -d' ' -f3-  # exact
kubectl apply -f - <<EOF
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandbox}
handler: runsc
overhead: {podFixed: {cpu: 250m}}
scheduling:
  nodeSelector: {topology.kubernetes.io/zone: west}
  tolerations: [{key: a, operator: Exists}, {key: b, operator: Equal, value: c, effect: NoSchedule}, {key: node.kubernetes.io/not-ready, operator: Exists}]
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: plain}
handler: runsc
scheduling: {}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: merged}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  runtimeClassName: sandbox
  nodeSelector: {kubernetes.io/hostname: node-b}
  tolerations: [{key: a, operator: Equal, value: x}, {key: b, operator: Exists}]
EOF
kubectl get pod merged -o jsonpath='{.spec.nodeSelector} {.spec.overhead} {.spec.tolerations}'  # exact
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: other-overhead}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  runtimeClassName: sandbox
  overhead: {cpu: 1}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: no-class}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  overhead: {cpu: 1}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: no-overhead}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  runtimeClassName: plain
  overhead: {cpu: 1}
EOF
sleep 20
kubectl get deployment early -o jsonpath='{.status.readyReplicas}'  # exact
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: whole}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {memory: 1Mi}}}]
  runtimeClassName: sandbox
  resources: {limits: {cpu: 300m, memory: 1Gi}}
EOF
kubectl get pod whole -o jsonpath='{.spec.resources} {.status.qosClass} {.status.conditions[0].message}'  # exact
