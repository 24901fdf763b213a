kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n3, labels: {kubernetes.io/hostname: n3, zone: west}}
status: {allocatable: {cpu: '4', memory: 8Gi, pods: '8'}}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '0'}}}]}}}
EOF

kubectl taint node n1 node.kubernetes.io/out-of-service:NoExecute --overwrite

kubectl create quota team --hard=pods=2,requests.storage=00Gi

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: api}
spec: {replicas: 3, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {nodeName: n3, affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: api}}}]}}, containers: [{name: app, image: nginx, resources: {requests: {cpu: '2'}}}]}}}
EOF

kubectl set image ReplicaSet/api app=nginx:3
