kubectl create deployment a --image=x --replicas=5000
kubectl get pods -o custom-columns="$(seq 1 9000 | tr -d "\n")$(seq 1 9000 | tr -d "\n"):.kind,B:.kind" | wc -c
