for i in {1..100}; do kubectl create -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: n$i, labels: {kubernetes.io/hostname: n$i}}, status: {allocatable: {cpu: "64", memory: 64Gi, pods: "110"}}}
EOF
done > /dev/null
kubectl create -f - <<EOF
{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {replicas: 5000, selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a}}, spec: {containers: [$(printf "{name: c%s, image: x}," {1..60})]}}}}
EOF
for a in {1..9000}; do for b in {1..9000}; do kubectl rollout restart deployment a; done; done
