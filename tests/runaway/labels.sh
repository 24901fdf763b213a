for i in {1..50}; do kubectl create -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: n$i, labels: {kubernetes.io/hostname: n$i}}, status: {allocatable: {cpu: "64", memory: 64Gi, pods: "110"}}}
EOF
done > /dev/null
for a in {1..99}; do kubectl label nodes --all t$a-{1..2000}=x; done
