# Expected: scaling down keeps the zones even.
# Really: the ReplicaSet looks at nodes and not at zones. It takes pods from the node that has the most,
# unless a deletion cost says otherwise.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: a}}
status: {capacity: {cpu: "16", memory: 32Gi, pods: "110"}, allocatable: {cpu: "16", memory: 32Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b1, labels: {kubernetes.io/hostname: node-b1, topology.kubernetes.io/zone: b}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b2, labels: {kubernetes.io/hostname: node-b2, topology.kubernetes.io/zone: b}}
status: {capacity: {cpu: "7", memory: 14Gi, pods: "110"}, allocatable: {cpu: "7", memory: 14Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {app: web}}
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl get pods -o wide
kubectl scale deployment web --replicas=2
kubectl get pods -o wide
kubectl scale deployment web --replicas=3
kubectl annotate pods -l app=web --field-selector spec.nodeName=node-a controller.kubernetes.io/pod-deletion-cost=100
kubectl scale deployment web --replicas=1
kubectl get pods -o wide
