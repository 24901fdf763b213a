# A globalDefault class applies to pods made after it, which then outrank and preempt the older ones.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: old}
spec:
  replicas: 2
  selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: old}}
    spec:
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "2", memory: 256Mi}}}
EOF
kubectl create priorityclass standard --value=100 --global-default
kubectl create priorityclass other --value=200 --global-default
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: new}
spec:
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: "2", memory: 256Mi}}}
EOF
kubectl get pods -o custom-columns=NAME:.metadata.name,CLASS:.spec.priorityClassName,PRIORITY:.spec.priority,NODE:.spec.nodeName
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: numbered}
spec:
  priority: 5
  containers:
  - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 100m, memory: 256Mi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: classless}
spec:
  replicas: 1
  selector: {matchLabels: {app: classless}}
  template:
    metadata: {labels: {app: classless}}
    spec:
      priorityClassName: missing
      containers:
      - {name: app, image: "nginx:1.27", resources: {requests: {cpu: 500m, memory: 256Mi}}}
EOF
kubectl describe rs -l app=classless
kubectl get deployment classless -o jsonpath='{.status.conditions}'
kubectl delete priorityclass system-node-critical
kubectl delete namespace default
