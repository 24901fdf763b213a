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
status: {allocatable: {cpu: '5', memory: 8Gi, pods: '8'}}
EOF

kubectl taint node n1 team=a:NoSchedule --overwrite

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec: {replicas: 3, strategy: {type: Recreate}, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '2'}}}]}}}
EOF

kubectl drain n4 --force --ignore-daemonsets --timeout=20s

kubectl patch node n3 --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"False"}]}}'

poweroff n3

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec: {replicas: 3, strategy: {type: Recreate}, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: api}}}], containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: '1'}}}]}}}
EOF

kubectl rollout restart Deployment/api

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: db}
spec: {minReadySeconds: 2, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {volumes: [{name: a, persistentVolumeClaim: {claimName: api}}], containers: [{name: app, image: nginx, resources: {requests: {cpu: '2'}}}]}}}
EOF

kubectl create quota team --hard=pods=1,requests.storage=00Gi
