# Two pods share a claim that waits for them, a reserved volume doesn't wait, and a namespace takes its claims with it.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: east}}
status: {capacity: {cpu: "64", memory: 128Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: west}}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}}
EOF
kubectl create namespace shop
cat > storage.yaml <<EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: west}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [west]}]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: reserved}
spec: {storageClassName: west, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}, claimRef: {namespace: shop, name: owner}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: owner, namespace: shop}
spec: {storageClassName: west, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: shared, namespace: shop}
spec: {storageClassName: west, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
EOF
kubectl apply -f storage.yaml
kubectl get pvc -n shop
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: nginx, resources: {requests: {cpu: 1}}}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: shared}}]
EOF
kubectl get pods -n shop --no-headers -o custom-columns=NODE:.spec.nodeName  # exact
kubectl apply -f storage.yaml
kubectl get pvc -n shop shared -o yaml
kubectl get pv reserved -o yaml
kubectl replace -f storage.yaml
kubectl get pvc -n shop
kubectl delete pvc -n shop shared --wait=false
kubectl get pvc -n shop shared -o jsonpath='{.metadata.deletionGracePeriodSeconds} {.metadata.finalizers} {.status.phase}'  # exact
kubectl delete namespace shop
kubectl get pv
kubectl delete pv reserved
kubectl get pv
