for i in {1..1}; do kubectl create -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: n$i, labels: {kubernetes.io/hostname: n$i}}, status: {allocatable: {cpu: "64", memory: 64Gi, pods: "110"}}}
EOF
done > /dev/null
kubectl create deployment a --image=x --replicas=10000
for a in {1..9000}; do for b in {1..9000}; do sleep 300; done; done
