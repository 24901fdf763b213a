# Where each kind of driver makes a volume, which class is the default, and which claims can grow.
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
metadata: {name: a-first, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disk.example.com
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: west-only}
provisioner: disk.example.com
allowVolumeExpansion: true
reclaimPolicy: Retain
allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [west]}]}]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: path}
provisioner: rancher.io/local-path
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: by-hand}
provisioner: kubernetes.io/no-provisioner
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: old}
provisioner: kubernetes.io/aws-ebs
EOF
sleep 2
kubectl apply -f - <<EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: b-second, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disk.example.com
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: plain}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: west}
spec: {storageClassName: west-only, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: shared}
spec: {storageClassName: west-only, accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: path}
spec: {storageClassName: path, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: by-hand}
spec: {storageClassName: by-hand, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: old}
spec: {storageClassName: old, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: later}
spec: {storageClassName: later, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
EOF
kubectl get pvc -o 'custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName,OWNER:.metadata.ownerReferences[*].name'  # exact
kubectl get pv --no-headers -o 'custom-columns=CLAIM:.spec.claimRef.name,STATUS:.status.phase,WHERE:.spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values[0],DRIVER:.spec.csi.driver' | sort  # exact
kubectl get events --field-selector involvedObject.kind=PersistentVolumeClaim -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.reason} {.source.component}: {.message}{"\n"}{end}' | sort -u  # exact
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: path}}]
  nodeSelector: {disk: ssd}
EOF
kubectl get events --field-selector involvedObject.kind=PersistentVolumeClaim,involvedObject.name=path -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.reason} {.source.component}: {.message}{"\n"}{end}' | sort -u  # exact
kubectl label node node-b disk=ssd
kubectl apply -f - <<EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: later}
provisioner: disk.example.com
EOF
kubectl get pv --no-headers -o 'custom-columns=CLAIM:.spec.claimRef.name,STATUS:.status.phase,WHERE:.spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values[0],DRIVER:.spec.csi.driver' | sort  # exact
kubectl patch pvc plain -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}'
kubectl patch pvc west -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}'
kubectl patch pvc west -p '{"spec":{"resources":{"requests":{"storage":"1Gi"}}}}'
kubectl delete pvc plain west
kubectl delete pvc path --wait=false
kubectl get pv --no-headers -o 'custom-columns=CLAIM:.spec.claimRef.name,STATUS:.status.phase,WHERE:.spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values[0],DRIVER:.spec.csi.driver' | sort  # exact
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m}}}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: path}}]
EOF
kubectl get pod second -o jsonpath='{.status.conditions[0].message}'  # exact
kubectl delete pod app
kubectl get pvc -o 'custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLASS:.spec.storageClassName,OWNER:.metadata.ownerReferences[*].name'  # exact
kubectl get pv --no-headers -o 'custom-columns=CLAIM:.spec.claimRef.name,STATUS:.status.phase,WHERE:.spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values[0],DRIVER:.spec.csi.driver' | sort  # exact
