kubectl create deployment a --image=x --replicas=5000
kubectl get pods -L $(seq 1 9000 | tr "\n" ,)a | wc -c
