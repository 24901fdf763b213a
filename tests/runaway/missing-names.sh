kubectl create deployment a --image=x --replicas=5000
kubectl get pod a-{1000..9000}-abcdefghij
