# Labels, taints, cordons and queries: kubectl's confirmations and its own errors.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {kubernetes.io/hostname: n1}}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 110}}
---
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {kubernetes.io/hostname: n2}}
status: {capacity: {cpu: 2, memory: 4Gi, pods: 110}}
EOF
kubectl label node n1 a=b; kubectl label node n1 a=b; kubectl label node n1 zz-; kubectl label node n1 a- c=d e=
kubectl label node n1 c- e- g=h; kubectl label nodes --all x=y; kubectl label node n1 --all z=z; kubectl label node -l no=pe a=b
kubectl label node n1; kubectl label node a=b; kubectl label node n1 a=b a-; kubectl label node n1 a=b n2; kubectl label node n1 a=b=c
kubectl label node n1 n9 n2 q=r
kubectl label node n1 q=s --overwrite --dry-run=client
kubectl annotate node n1 a=b; kubectl annotate node n1 a=b; kubectl annotate node n1 a=c
kubectl taint node n1 a=b:NoSchedule; kubectl taint node n1 a=b:NoSchedule --overwrite; kubectl taint node n1 a- c:NoSchedule
kubectl taint nodes --all c-; kubectl taint nodes --all c-
kubectl taint n1 a=b:NoSchedule; kubectl taint pod n1 a=b:NoSchedule; kubectl taint node a=b:NoSchedule; kubectl taint node/n1 d:NoSchedule
kubectl taint node n1 a:NoSchedule a:NoSchedule; kubectl taint node n1 a:NoSchedule a-; kubectl taint node n1 a=b-
kubectl taint node -l x=y e:PreferNoSchedule; kubectl taint node n2 --all e-
kubectl cordon -l x=y; kubectl uncordon node/n1 node/n2; kubectl cordon n1 n1; kubectl uncordon n1
kubectl cordon; kubectl cordon node n1
kubectl drain n1 --dry-run=client
kubectl get
kubectl get node/n1 n2
kubectl get node n1 -l a=b
kubectl get pod p -A
kubectl get pod p -n nowhere
kubectl get pod p --ignore-not-found
kubectl get pods -o foo
kubectl get pods -l 'a in'
kubectl get pods -z
kubectl get pods -n
kubectl get pods --show-labels -o name
kubectl get pods -o custom-columns=N:.metadata.name
kubectl get pods -o custom-columns=A
kubectl get pods,nodes -l no=pe
kubectl get pods,nodes -A
kubectl get nodes --sort-by=.nope
kubectl get nodes --sort-by=.nope -o name
kubectl get nodes -o jsonpath='{.spec'
kubectl get nodes -o jsonpath="{.items[*]['metadata.name', 'status.capacity.cpu']}{'\n'}"
kubectl get nodes -o jsonpath='{.items[-1:].metadata.name} {.items[0:1].metadata.name} {..pods} {.items[?(@.metadata.name!="n1")].metadata.name}'
kubectl get nodes -o jsonpath='{range .items[*]}{.metadata.name}{"\t"}{.metadata.labels}{"\n"}{end}'
kubectl gte pods; kubectl rollout foo
kubectl delete; kubectl delete pod; kubectl delete pod a --all; kubectl delete ns default
kubectl delete pod -l no=pe; kubectl delete pod a --ignore-not-found; kubectl delete node n2 n9
