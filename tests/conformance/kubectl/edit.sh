# What an edit sends: only what was changed in the editor, whatever else has happened to the object meanwhile.
kubectl create deployment blue --image=nginx --replicas=0
KUBE_EDITOR='kubectl label deploy blue team=a >/dev/null; kubectl set env deploy blue A=1 >/dev/null; sed -i "s/image: nginx/image: nginx:1.27/"' kubectl edit deploy blue
kubectl get deploy blue -o jsonpath='{.metadata.labels} {..image} {..env}'
KUBE_EDITOR=true kubectl edit deploy blue
cat > pasted.yaml <<EOF
apiVersion: apps/v1
kind: Deployment
metadata:
  name: blue
spec:
  replicas: 0
  selector:
    matchLabels: {run: nginx}
  template:
    metadata:
      labels: {run: nginx}
    spec:
      containers: [{name: nginx, image: nginx}]
      nodeSelector: {color: blue}
EOF
KUBE_EDITOR='cp pasted.yaml' kubectl edit deploy blue 2>&1 | grep -e '^error'
KUBE_EDITOR='sed -i "/namespace: default/d; s/nginx:1.27/nginx:1.28/"' kubectl edit deploy blue
KUBE_EDITOR='sed -i "s/namespace: default/namespace: kube-system/"' kubectl edit deploy blue 2>&1 | grep -e '^error'
KUBE_EDITOR='sed -i "s/name: blue/name: red/"' kubectl edit deploy blue 2>&1 | grep -e '^error'
kubectl get deploy blue -o jsonpath='{.metadata.labels} {..image} {..env} {..nodeSelector}'
