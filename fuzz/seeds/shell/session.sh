alias g='kubectl get'; export N=web
kubectl create quota team --hard=pods=3 --dry-run=client -o yaml > q.yaml && k apply --server-side -f q.yaml
kubectl edit deploy "${N:-a}"; sed -i 's/replicas: 2/replicas: 3/' *.yaml; save *web*.yaml
kubectl rollout restart deploy/$N; kubectl rollout undo deploy/$N --to-revision=1; kubectl rollout status deploy/$N
poweroff node{1..2} 2>&1 | tee -a log; g events --sort-by=.lastTimestamp | awk '{print $2}' | sort -u | uniq -c
kubectl config set-context --current --namespace=kube-system || bash -c 'echo `seq 2` $?'
