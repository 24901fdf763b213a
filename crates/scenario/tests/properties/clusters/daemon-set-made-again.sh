kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {kubernetes.io/hostname: n1, zone: east}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '8'}}
EOF

kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {kubernetes.io/hostname: n2, zone: east}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '8'}}
EOF

kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n3, labels: {kubernetes.io/hostname: n3, zone: west}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '8'}}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: db}
spec: {minReadySeconds: 1, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {tolerations: [{operator: Exists}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: api}}}]}}, containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}}]}}}
EOF

kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n4, labels: {kubernetes.io/hostname: n4, zone: east}}
status: {allocatable: {cpu: '4', memory: 8Gi, pods: '8'}}
EOF

kubectl delete DaemonSet db --cascade=orphan

sleep 300

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: db}
spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {os: {name: windows}, schedulingGates: [{name: wait}], containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}}]}}}
EOF

kubectl patch node n2 --subresource=status -p '{"status":{"conditions":[{"type":"DiskPressure","status":"False"}]}}'
