for i in {1..300}; do kubectl create -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: n$i, labels: {kubernetes.io/hostname: n$i}}, status: {allocatable: {cpu: "64", memory: 64Gi, pods: "110"}}}
EOF
done > /dev/null
kubectl create deployment a --image=x --replicas=9000
kubectl create priorityclass hi --value=9
kubectl create -f - <<EOF
{apiVersion: apps/v1, kind: Deployment, metadata: {name: b}, spec: {replicas: 1000, selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a}}, spec: {priorityClassName: hi, containers: [{name: c, image: x}], topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {}}]}}}}}}
EOF
