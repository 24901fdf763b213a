for i in {1..500}; do kubectl create -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: n$i, labels: {kubernetes.io/hostname: n$i}}, status: {allocatable: {cpu: "64", memory: 64Gi, pods: "110"}}}
EOF
done > /dev/null
kubectl create -f - <<EOF
{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {replicas: 5000, selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a}}, spec: {containers: [{name: c, image: x}], affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [$(printf "{weight: 1, podAffinityTerm: {topologyKey: k%s, labelSelector: {}}}," {1..200})]}}}}}}
EOF
