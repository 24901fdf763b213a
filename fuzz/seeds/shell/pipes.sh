$ for n in node1 node2; do kubectl label node $n "rack=a" --overwrite; done
kubectl get nodes -l 'zone in (east)' -o jsonpath='{range .items[*]}{.metadata.name}{"\n"}{end}' | grep -iE -A1 'no(d|t)e' | wc -l
k get no -o custom-columns=N:.metadata.name --sort-by=.metadata.name | sed 's/node/n/g' | xargs printf '%s\n' > out
