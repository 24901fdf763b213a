kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {kubernetes.io/hostname: n1, zone: east}}
status: {allocatable: {cpu: '3', memory: 8Gi, pods: '8'}}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {volumes: [{name: a, emptyDir: {}}, {name: b, persistentVolumeClaim: {claimName: db}}], tolerations: [{operator: Exists}], containers: [{name: app, image: nginx, resources: {requests: {cpu: '2'}}}]}}}
EOF

kubectl create quota team --hard=pods=0,requests.storage=20Gi

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {tolerations: [{operator: Exists}], containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}}]}}}
EOF
