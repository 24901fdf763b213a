kubectl create deployment a --image=x --replicas=10000 -- $(seq 1 9000)
kubectl get pods -o yaml | wc -c
