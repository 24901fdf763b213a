kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {kubernetes.io/hostname: n1, zone: east}}
status: {allocatable: {cpu: '5', memory: 8Gi, pods: '8'}}
EOF

kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {kubernetes.io/hostname: n2, zone: east}}
status: {allocatable: {cpu: '5', memory: 8Gi, pods: '8'}}
EOF

kubectl delete quota team

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec: {replicas: 3, minReadySeconds: 1, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '2'}}}]}}}
EOF

kubectl apply -f - <<EOF
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {completions: 2, parallelism: 2, completionMode: Indexed, backoffLimit: 1, template: {metadata: {labels: {app: web}}, spec: {restartPolicy: Never, containers: [{name: app, image: nginx, resources: {requests: {cpu: '2'}}}]}}}
EOF

kubectl delete Job web --cascade=orphan

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: '2'}}}]}}}
EOF
