kubectl create deployment a --image=x --replicas=0
for a in {1..9000}; do for b in {1..9000}; do kubectl scale deployment a --replicas=10000; kubectl scale deployment a --replicas=0; done; done
