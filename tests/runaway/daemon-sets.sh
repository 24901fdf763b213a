for i in {1..300}; do kubectl create -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: n$i, labels: {kubernetes.io/hostname: n$i}}, status: {allocatable: {cpu: "64", memory: 64Gi, pods: "110"}}}
EOF
done > /dev/null
for a in {1..9000}; do for b in {1..9000}; do echo "{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: d$b}, spec: {selector: {matchLabels: {a: d$b}}, template: {metadata: {labels: {a: d$b}}, spec: {containers: [{name: c, image: x}]}}}}" | kubectl create -f -; done; done
