for i in {1..100}; do kubectl create -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: n$i, labels: {kubernetes.io/hostname: n$i}}, status: {allocatable: {cpu: "64", memory: 64Gi, pods: "110"}}}
EOF
done > /dev/null
echo "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: d}, spec: {replicas: 3000, selector: {matchLabels: {a: d}}, template: {metadata: {labels: {a: d}}, spec: {containers: [{name: c, image: x}]}}}}" | kubectl create -f -
for a in {1..9000}; do for b in {1..9000}; do kubectl rollout restart sts d; done; done
