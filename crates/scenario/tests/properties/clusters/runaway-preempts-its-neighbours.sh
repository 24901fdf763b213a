kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {kubernetes.io/hostname: n2, zone: west}}
status: {allocatable: {cpu: '5', memory: 8Gi, pods: '8'}}
EOF

kubectl create priorityclass low --value=1

kubectl create priorityclass high --value=9

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec: {replicas: 3, strategy: {type: Recreate}, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {nodeSelector: {zone: west}, priorityClassName: high, containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}}]}}}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: api}
spec: {minReadySeconds: 5, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {tolerations: [{operator: Exists}], tolerations: [{key: team, operator: Exists, effect: NoExecute, tolerationSeconds: 3}], containers: [{name: app, image: nginx, resources: {requests: {cpu: '2'}}}]}}}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {replicas: 3, strategy: {type: Recreate}, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: {storageClassName: slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}}}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}, containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}}]}}}
EOF

kubectl delete pods --field-selector spec.nodeName=n1 --force

kubectl taint node n3 node.kubernetes.io/out-of-service:NoExecute --overwrite

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}}]}}}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {os: {name: windows}, priorityClassName: low, containers: [{name: app, image: nginx, resources: {requests: {cpu: '2'}}}]}}}
EOF
