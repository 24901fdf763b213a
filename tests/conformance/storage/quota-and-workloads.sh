# Every kind of workload stops at a quota, and a rollout needs room for its extra pod.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: only, labels: {kubernetes.io/hostname: only}}
status: {capacity: {cpu: "16", memory: 32Gi, pods: "110"}}
EOF
kubectl create deployment web --image=nginx --replicas=3
kubectl create quota team --hard=pods=2
kubectl get quota team -o jsonpath='{.status}'  # exact
kubectl get deployment web
kubectl run extra --image=nginx --dry-run=server
kubectl create job once --image=busybox
kubectl get job once -o jsonpath='{.status.active} {.status.ready} {.status.conditions}'  # exact
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {containers: [{name: app, image: nginx}]}
EOF
kubectl get daemonset agent
kubectl get events --field-selector reason=FailedCreate -o jsonpath='{range .items[*]}{.involvedObject.kind} {.message}{"\n"}{end}' | grep -v combined | cut -d' ' -f1-4,6- | sort -u  # exact
kubectl delete job/once daemonset/agent
kubectl patch quota team -p '{"spec":{"hard":{"pods":"3"}}}'
kubectl set image deployment/web nginx=nginx:1.29
kubectl get deployment web
kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}' | sort  # exact
kubectl delete quota team
sleep 30
kubectl get deployment web
kubectl apply -f - <<EOF
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec: {limits: [{type: Container, max: {memory: 1Gi}, default: {memory: 256Mi}, defaultRequest: {memory: 128Mi}}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: memory}
spec: {hard: {requests.memory: 1G, limits.memory: 1Gi}}
EOF
kubectl run small --image=nginx
kubectl run whole --image=nginx --overrides='{"spec":{"resources":{"limits":{"memory":"512Mi"}}}}'
kubectl get pod whole -o jsonpath='{.spec.resources} {.spec.containers[0].resources} {.status.qosClass}'  # exact
kubectl run tight --image=nginx --overrides='{"spec":{"resources":{"limits":{"memory":"200Mi"}}}}'
kubectl describe quota memory
kubectl set resources deployment web --limits=memory=2Gi
kubectl get deployment web -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' | cut -d' ' -f3-  # exact
