kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {kubernetes.io/hostname: n1, zone: east}}
status: {allocatable: {cpu: '4', memory: 8Gi, pods: '8'}}
EOF

kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {kubernetes.io/hostname: n2, zone: east}}
status: {allocatable: {cpu: '2', memory: 8Gi, pods: '8'}}
EOF

kubectl create priorityclass low --value=1

kubectl taint node n3 node.kubernetes.io/out-of-service:NoSchedule --overwrite

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web}
spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {priorityClassName: low, topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: api}}}], containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}}]}}}
EOF

kubectl create quota team --hard=pods=2,requests.storage=00Gi

kubectl taint node n1 team=a:NoSchedule --overwrite
