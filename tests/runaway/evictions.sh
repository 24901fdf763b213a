for i in {1..3}; do kubectl create -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: n$i, labels: {kubernetes.io/hostname: n$i}}, status: {allocatable: {cpu: "64", memory: 64Gi, pods: "110"}}}
EOF
done > /dev/null
kubectl taint nodes --all k:NoExecute
for i in {1..200}; do echo "{apiVersion: apps/v1, kind: Deployment, metadata: {name: d$i}, spec: {selector: {matchLabels: {a: d$i}}, template: {metadata: {labels: {a: d$i}}, spec: {tolerations: [{key: k, effect: NoExecute, tolerationSeconds: 999}], containers: [{name: c, image: x}]}}}}"; echo ---; done | kubectl create -f -
sleep 365d
