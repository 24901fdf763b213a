kubectl create deployment a --image=x --replicas=1000
for a in {1..9000}; do for b in {1..9000}; do kubectl get pods -o yaml > /dev/null; done; done
