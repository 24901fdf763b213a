# Quotas on storage and on counts, beside a LimitRange. A refused workload goes on once the quota is raised.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: east}}
status: {capacity: {cpu: "64", memory: 128Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: node-b, labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: west}}
status: {capacity: {cpu: "2", memory: 4Gi, pods: "110"}}
EOF
kubectl apply -f - <<EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: LimitRange
metadata: {name: sizes}
spec:
  limits:
  - {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 8Gi}}
  - {type: Container, default: {cpu: 500m}}
  - {type: Pod, max: {cpu: 2}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec: {hard: {requests.storage: 12Gi, fast.storageclass.storage.k8s.io/requests.storage: 5Gi, fast.storageclass.storage.k8s.io/persistentvolumeclaims: "9", limits.cpu: "2", services: "2", services.nodeports: "1", secrets: "1", count/deployments.apps: "2", count/replicasets.apps: "1", resourcequotas: "1"}}
EOF
kubectl get quota -o jsonpath='{range .items[*]}{.metadata.name} {.status.used}{"\n"}{end}'  # exact
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: small}
spec: {storageClassName: slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: large}
spec: {storageClassName: slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 9Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: fits}
spec: {storageClassName: slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 6Gi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  selector: {matchLabels: {app: db}}
  volumeClaimTemplates: [{metadata: {name: data, labels: {tier: disk}}, spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}]
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: nginx, resources: {}}]
EOF
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName  # exact
kubectl get events --field-selector involvedObject.kind=StatefulSet -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.reason} {.source.component}: {.message}{"\n"}{end}' | sort -u  # exact
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: whole}
spec:
  containers: [{name: app, image: nginx, resources: {}}]
  resources: {limits: {cpu: 3}}
EOF
kubectl create deployment web --image=nginx --replicas=4
kubectl get deployment web -o jsonpath='{.status.replicas}'  # exact
kubectl get deployment web -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' | cut -d' ' -f3-  # exact
kubectl create deployment second --image=nginx
kubectl get deployment second -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'  # exact
kubectl create deployment third --image=nginx
kubectl expose deployment web --port=80 --type=NodePort
kubectl expose deployment web --port=80 --name=inner
kubectl patch service inner -p '{"spec":{"type":"NodePort"}}'
kubectl create quota more --hard=pods=9
kubectl get quota -o jsonpath='{range .items[*]}{.metadata.name} {.status.used}{"\n"}{end}'  # exact
kubectl patch quota team -p '{"spec":{"hard":{"limits.cpu":"9","count/replicasets.apps":"2","fast.storageclass.storage.k8s.io/requests.storage":"9Gi"}}}'
sleep 45
kubectl get quota -o jsonpath='{range .items[*]}{.metadata.name} {.status.used}{"\n"}{end}'  # exact
