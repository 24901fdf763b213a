kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {kubernetes.io/hostname: n2, zone: west}}
status: {allocatable: {cpu: '4', memory: 8Gi, pods: '8'}}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: api}
spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {nodeName: n2, volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: {storageClassName: fast, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 2Gi}}}}}}], containers: [{name: app, image: nginx, resources: {requests: {cpu: '0'}}}]}}}
EOF
