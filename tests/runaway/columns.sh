kubectl create deployment a --image=x --replicas=2000
kubectl get pods -o custom-columns=$(printf "A%s:..*," {1..3000})B:.kind | wc -c
