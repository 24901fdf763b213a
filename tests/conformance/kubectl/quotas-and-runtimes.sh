# How kubectl shows quotas, limit ranges, runtime classes and the resources of a pod as a whole.
kubectl create -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a, topology.kubernetes.io/zone: east, sandbox: "yes"}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandboxed}
handler: runsc
overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
scheduling: {nodeSelector: {sandbox: "yes"}, tolerations: [{key: sandbox, operator: Exists}]}
---
apiVersion: v1
kind: Pod
metadata: {name: boxed}
spec:
  runtimeClassName: sandboxed
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}, limits: {memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: whole}
spec:
  resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "2", memory: 2Gi}}
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}}]
EOF
kubectl get runtimeclass -o wide
kubectl describe runtimeclass sandboxed
kubectl describe pods
kubectl describe node a | grep -A 12 Non-terminated
kubectl create namespace shop
kubectl create quota compute -n shop --hard=cpu=2,limits.memory=4Gi,pods=10,requests.storage=10Gi
kubectl create quota idle -n shop --hard=pods=1 --scopes=BestEffort,NotTerminating
kubectl create quota draft --hard=cpu=0.5 --scopes=Terminating --dry-run=client -o yaml
kubectl create quota empty --dry-run=client -o yaml
kubectl create quota wrong --hard=cpu --dry-run=client
kubectl create quota wrong --hard=cpu=lots --dry-run=client
kubectl create quota wrong --hard=pods=1 --scopes=Sometimes
kubectl create -n shop -f - <<EOF
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
    - {type: Container, default: {memory: 512Mi}, defaultRequest: {memory: 256Mi}, maxLimitRequestRatio: {memory: "4"}}
    - {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 5Gi}}
EOF
kubectl run cart -n shop --image=nginx --overrides='{"spec":{"containers":[{"name":"cart","image":"nginx","resources":{"requests":{"cpu":"300m"}}}]}}'
kubectl get quota,limits -n shop -o wide
kubectl describe quota -n shop
kubectl describe limits -n shop
kubectl describe namespace shop
kubectl api-resources --api-group=node.k8s.io
