kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec: {replicas: 4, minReadySeconds: 2, strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {volumes: [{name: a, persistentVolumeClaim: {claimName: db}}], nodeName: n2, containers: [{name: app, image: nginx, resources: {requests: {cpu: '0'}}}]}}}
EOF
