# A Binding puts a pod on a node by hand. The node controller keeps the beta labels in step with the stable ones.
kubectl create -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a, topology.kubernetes.io/zone: east, sandbox: "yes"}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
EOF
for name in one two three; do kubectl run $name --image=nginx --overrides='{"spec":{"schedulerName":"none"}}'; done
kubectl run gated --image=nginx --overrides='{"spec":{"schedulingGates":[{"name":"wait"}]}}'
echo '{"apiVersion":"v1","kind":"Binding","metadata":{"name":"POD","annotations":{"by":"hand"},"labels":{"by":"hand"}},"target":{"kind":"Node","name":"a"}}' > binding.json
sed s/POD/one/ binding.json | kubectl create -f -
kubectl get pod one -o jsonpath='{.metadata.annotations} {.metadata.labels} {.spec.nodeName}'
sed s/POD/one/ binding.json | kubectl create -f -
sed s/POD/missing/ binding.json | kubectl create -f -
sed s/POD/gated/ binding.json | kubectl create -f -
sed 's/POD/two/; s/Node/Pod/' binding.json | kubectl create -f -
sed 's/POD/two/; s/"a"/""/' binding.json | kubectl create -f -
sed s/POD/two/ binding.json | kubectl create -f - --dry-run=client
sed s/POD/two/ binding.json | kubectl create -f - --dry-run=server
sed 's/POD/two/; s/"a"/"nowhere"/' binding.json | kubectl create -f - -o yaml
kubectl get pod two -o jsonpath='{.spec.nodeName} {.status.phase} {.status.conditions[*].type} {.metadata.generation}'
sed s/POD/three/ binding.json | kubectl apply -f -
kubectl get bindings
kubectl get binding one
kubectl get pods -o wide
kubectl get events --field-selector reason=Scheduled
kubectl label node a kubernetes.io/os=linux kubernetes.io/arch=arm64
kubectl get node a --show-labels
kubectl label node a beta.kubernetes.io/os=windows beta.kubernetes.io/arch- --overwrite
kubectl get node a --show-labels
kubectl label node a kubernetes.io/os- kubernetes.io/arch=amd64 --overwrite
kubectl get node a --show-labels
