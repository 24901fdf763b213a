cat <<END | kubectl apply -f -
{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: $(echo a)}]}}
END
kubectl create deployment web --image=nginx \
  --replicas=2
kubectl patch deploy web --type=json -p '[{"op":"replace","path":"/spec/replicas","value":1}]'
kubectl taint node node1 a=b:NoExecute; sleep 5 && kubectl drain node2 --force --timeout=9s
kubectl describe pod a | tail -3
