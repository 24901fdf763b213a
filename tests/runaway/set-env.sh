kubectl create deployment a --image=x --replicas=1
for a in {1..99}; do kubectl set env deployment/a v$a-{1..4000}=x; done
