# What becomes of a volume whose claim is deleted, and of a claim whose volume is.
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolume
metadata: {name: host}
spec: {storageClassName: host, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}, persistentVolumeReclaimPolicy: Delete}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: temporary}
spec: {storageClassName: temporary, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /tmp/podplace-no-such-folder}, persistentVolumeReclaimPolicy: Delete}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: nfs}
spec: {storageClassName: nfs, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], nfs: {server: files, path: /a}, persistentVolumeReclaimPolicy: Delete}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: csi}
spec: {storageClassName: csi, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: a}, persistentVolumeReclaimPolicy: Delete}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local}
spec: {storageClassName: local, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], local: {path: /mnt}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Exists}]}]}}, persistentVolumeReclaimPolicy: Delete}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: recycled}
spec: {storageClassName: recycled, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], local: {path: /mnt}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Exists}]}]}}, persistentVolumeReclaimPolicy: Recycle}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: bound}
spec: {storageClassName: bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: host}
spec: {storageClassName: host, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: temporary}
spec: {storageClassName: temporary, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: nfs}
spec: {storageClassName: nfs, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: csi}
spec: {storageClassName: csi, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: local}
spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: recycled}
spec: {storageClassName: recycled, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: bound}
spec: {storageClassName: bound, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
EOF
kubectl delete pvc host temporary nfs csi local recycled
kubectl get pv -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLAIM:.spec.claimRef.name,NOTE:.status.message  # exact
kubectl get events --field-selector involvedObject.kind=PersistentVolume -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.reason} {.source.component}: {.message}{"\n"}{end}' | sort -u  # exact
kubectl delete pv bound --wait=false
kubectl get pv -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLAIM:.spec.claimRef.name,NOTE:.status.message  # exact
kubectl patch pv bound -p '{"metadata":{"finalizers":null}}'
kubectl get pvc -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,VOLUME:.spec.volumeName,SIZE:.status.capacity.storage  # exact
kubectl get events --field-selector involvedObject.kind=PersistentVolumeClaim,involvedObject.name=bound -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.reason} {.source.component}: {.message}{"\n"}{end}' | sort -u  # exact
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolume
metadata: {name: bound}
spec: {storageClassName: bound, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
EOF
kubectl get pvc -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,VOLUME:.spec.volumeName,SIZE:.status.capacity.storage  # exact
kubectl delete pv bound --wait=false
kubectl delete pvc bound
kubectl get pv -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLAIM:.spec.claimRef.name,NOTE:.status.message  # exact
