# When apply says configured, what each kind of patch does, and files that are partly wrong.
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
cat > web.yaml <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: a, image: nginx, resources: {requests: {cpu: 100m}}}]
      nodeSelector: {kubernetes.io/hostname: n2}
EOF
kubectl apply -f web.yaml; kubectl apply -f web.yaml
sed -i '/nodeSelector/d' web.yaml
kubectl apply -f web.yaml; kubectl get deploy web -o jsonpath='[{.spec.template.spec.nodeSelector}]'
sed -i 's/100m/0.1/; s/replicas: 1/replicas: 1\n  strategy: {type: Recreate}/' web.yaml
kubectl apply -f web.yaml; kubectl apply -f web.yaml
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"z","image":"z"}]}}}}'
kubectl apply -f web.yaml; kubectl get deploy web -o jsonpath='{.spec.template.spec.containers[*].name}'
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"z","$patch":"delete"}]}}}}' -o jsonpath='{..containers[*].name}'
kubectl patch deploy web --patch "$(printf 'spec:\n  replicas: 1\n')"; kubectl patch deploy web -p '{"spec":{"bogus":2}}'
kubectl patch deploy web --type json -p "[{'op': 'replace', 'path': '/spec/template/spec/nodeSelector', 'value': {'kubernetes.io/hostname': 'n1'}}]"
kubectl patch deploy web --type json -p '[{"op":"remove","path":"/spec/nope"}]'; kubectl patch deploy web --type json -p '{"a":1}'
kubectl patch deploy web -p '{"spec":'; kubectl patch deploy web -p '{spec: {}}'; kubectl patch deploy web -p '[]'; kubectl patch deploy web --type=foo -p '{}'
kubectl patch deploy web -p '{"spec":{"replicas":"x"}}'; kubectl patch deploy web -p '{"spec":{"template":{"spec":{"tolerations":{"key":"q"}}}}}'
kubectl patch deploy web -p '{"metadata":{"name":"x"}}'; kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"image":"x"}]}}}}'
kubectl patch node n1 -p '{"status":{"capacity":{"cpu":"9"}}}'; kubectl patch node n1 --subresource=status -p '{"status":{"capacity":{"cpu":"9"}}}'
kubectl set image deploy/web a=nginx; kubectl set image deploy web '*=nginx:1.28'
kubectl set image deploy/web zz=nginx; kubectl set resources deploy web --limits=cpu=10m
kubectl scale deploy nope --replicas=1; kubectl scale deploy web --replicas=3 --current-replicas=9; kubectl scale deploy web
kubectl rollout pause deploy web; kubectl rollout pause deploy web; kubectl rollout restart deploy web; kubectl rollout undo deploy web
kubectl rollout resume deploy web; kubectl rollout undo deploy web --to-revision=99
kubectl create deploy web --image=nginx; kubectl run p; kubectl run p --image=Nginx; kubectl run p --image=nginx --overrides='{"spec":{"nodeSelector":{"a":true}}}'
cat > kept.yaml <<EOF
apiVersion: v1
kind: Pod
metadata: {name: p}
spec: {containers: [{name: a, image: nginx}], tolerations: [{key: a, operator: Exists}], nodeName: n2}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: b}
spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
---
apiVersion: v1
kind: Service
metadata: {name: s}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Secret
metadata: {name: s}
stringData: {a: b}
EOF
kubectl apply -f kept.yaml
kubectl apply -f kept.yaml
kubectl get all
kubectl wait --for=condition=Ready pod/p; kubectl wait --for=condition=Nope pod/p --timeout=1s
kubectl delete -f kept.yaml; kubectl delete -f kept.yaml
kubectl create -f kept.yaml -n nowhere
kubectl replace --force -f kept.yaml
printf 'apiVersion: v1\nkind: Pod\nmetadata: {name: b}\nspec: {}\n---\napiVersion: v1\nkind: Namespace\nmetadata: {name: ok}\n' > mixed.yaml
kubectl apply -f mixed.yaml; kubectl create -f mixed.yaml
printf 'apiVersion: v1\nkind: Namespace\nmetadata: {name: one}\n---\nkind: Pod\n---\napiVersion: v1\nkind: Namespace\nmetadata: {name: two}\n' | kubectl apply -f -
kubectl get namespace two
printf 'apiVersion: apps/v1beta1\nkind: Deployment\nmetadata: {name: a}\n' | kubectl apply -f -
echo 'a: b' | kubectl apply -f - --validate=false; echo | kubectl apply -f -; kubectl apply -f nope.yaml
printf 'apiVersion: v1\nkind: Pod\nmetadata: {name: a, namespace: ok}\n' | kubectl apply -n default -f -
kubectl get pod p -o yaml | sed 's/^  name: p$/  name: copy/' | kubectl create -f -
