kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {kubernetes.io/hostname: n1, zone: east}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '8'}}
EOF

kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {kubernetes.io/hostname: n2, zone: west}}
status: {allocatable: {cpu: '5', memory: 8Gi, pods: '8'}}
EOF

kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n3, labels: {kubernetes.io/hostname: n3, zone: west}}
status: {allocatable: {cpu: '4', memory: 8Gi, pods: '8'}}
EOF

kubectl create priorityclass low --value=1

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: api}
spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {schedulerName: second, priorityClassName: system-node-critical, containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}}]}}}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: db}
spec: {replicas: 2, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {priorityClassName: low, tolerations: [{key: team, operator: Exists, effect: NoExecute, tolerationSeconds: 0}], containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: '2'}}}]}}}
EOF

kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}}]}
EOF

poweroff n1

kubectl drain n2 --force --ignore-daemonsets --timeout=20s
