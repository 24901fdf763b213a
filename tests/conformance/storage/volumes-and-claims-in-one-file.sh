# A claim takes the smallest volume that fits, whether its file brings the volumes before it or after it.
kubectl apply -f - <<EOF
{apiVersion: v1, kind: PersistentVolume, metadata: {name: large-a}, spec: {storageClassName: a, capacity: {storage: 9Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: small-a}, spec: {storageClassName: a, capacity: {storage: 3Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: tiny-a}, spec: {storageClassName: a, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: after}, spec: {storageClassName: a, accessModes: [ReadWriteOnce], resources: {requests: {storage: 3Gi}}}}
EOF
kubectl apply -f - <<EOF
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: before}, spec: {storageClassName: b, accessModes: [ReadWriteOnce], resources: {requests: {storage: 3Gi}}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: large-b}, spec: {storageClassName: b, capacity: {storage: 9Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: small-b}, spec: {storageClassName: b, capacity: {storage: 3Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}}
EOF
sleep 20
kubectl get pvc -o custom-columns=NAME:.metadata.name,VOLUME:.spec.volumeName # exact
