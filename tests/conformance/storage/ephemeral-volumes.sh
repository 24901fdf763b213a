# An ephemeral volume's claim is made for its pod and goes with it. A claim of that name that is not the pod's is left alone.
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
metadata: {name: zonal}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: clash-scratch}
spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {metadata: {labels: {use: scratch}}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: clash}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {metadata: {labels: {use: scratch}}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]
EOF
kubectl get pvc -o 'custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName,OWNER:.metadata.ownerReferences[*].name'  # exact
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName  # exact
kubectl get pvc app-scratch -o jsonpath='{.metadata.labels}'  # exact
kubectl get events --field-selector reason=FailedBinding -o jsonpath='{range .items[*]}{.type} {.source.component}: {.message}{"\n"}{end}' | sort -u  # exact
kubectl delete pvc clash-scratch
kubectl get pvc -o 'custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName,OWNER:.metadata.ownerReferences[*].name'  # exact
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName  # exact
kubectl create quota claims --hard=persistentvolumeclaims=2
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: third}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {metadata: {labels: {use: scratch}}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]
EOF
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName  # exact
kubectl get pod third -o jsonpath='{.status.conditions[0].message}'  # exact
kubectl get events --field-selector reason=FailedBinding,involvedObject.name=third -o jsonpath='{range .items[*]}{.message}{"\n"}{end}' | sort -u  # exact
kubectl delete pod app
sleep 15
kubectl get pvc -o 'custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName,OWNER:.metadata.ownerReferences[*].name'  # exact
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName  # exact
kubectl get pv --no-headers -o 'custom-columns=CLAIM:.spec.claimRef.name,STATUS:.status.phase,WHERE:.spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values[0],DRIVER:.spec.csi.driver' | sort  # exact
