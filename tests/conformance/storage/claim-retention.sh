# A StatefulSet's claims outlive its pods, unless its retention policy says otherwise.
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
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  selector: {matchLabels: {app: db}}
  volumeClaimTemplates: [{metadata: {name: data, labels: {tier: disk}}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
EOF
kubectl get pvc data-db-1 -o jsonpath='{.metadata.labels}'  # exact
kubectl get pod db-1 -o jsonpath='{.spec.volumes}'  # exact
kubectl get events --field-selector involvedObject.kind=StatefulSet -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.reason} {.source.component}: {.message}{"\n"}{end}' | sort -u  # exact
kubectl scale sts db --replicas=2
kubectl get pvc -o 'custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName,OWNER:.metadata.ownerReferences[*].name'  # exact
kubectl patch sts db -p '{"spec":{"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Delete","whenScaled":"Delete"}}}'
kubectl get pvc -o 'custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName,OWNER:.metadata.ownerReferences[*].name'  # exact
kubectl get pvc data-db-0 -o jsonpath='{.metadata.ownerReferences[0].controller} {.metadata.ownerReferences[0].blockOwnerDeletion}'  # exact
kubectl scale sts db --replicas=1
kubectl get pvc -o 'custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName,OWNER:.metadata.ownerReferences[*].name'  # exact
kubectl scale sts db --replicas=3
kubectl get pvc -o 'custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName,OWNER:.metadata.ownerReferences[*].name'  # exact
kubectl cordon node-a
kubectl delete pod db-2 --wait=false
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName  # exact
kubectl delete pvc data-db-2 --wait=false
kubectl delete pod db-2 --wait=false
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName  # exact
kubectl get pv --no-headers -o 'custom-columns=CLAIM:.spec.claimRef.name,STATUS:.status.phase,WHERE:.spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values[0],DRIVER:.spec.csi.driver' | sort  # exact
kubectl delete sts db
kubectl get pvc -o 'custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName,OWNER:.metadata.ownerReferences[*].name'  # exact
kubectl get pv --no-headers -o 'custom-columns=CLAIM:.spec.claimRef.name,STATUS:.status.phase,WHERE:.spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values[0],DRIVER:.spec.csi.driver' | sort  # exact
