kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {kubernetes.io/hostname: n1, zone: west}}
status: {allocatable: {cpu: '3', memory: 8Gi, pods: '8'}}
EOF

kubectl delete Job api

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 0}}, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}}]}}}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 3}}, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {schedulerName: second, containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: '1'}}}]}}}
EOF

kubectl create quota team --hard=pods=1,requests.storage=10Gi
