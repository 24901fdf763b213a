# A claim can name its volume, and a volume its claim. A volume with fewer access modes goes before a smaller one.
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolume
metadata: {name: plain}
spec: {storageClassName: manual, capacity: {storage: 9Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: versatile}
spec: {storageClassName: manual, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce, ReadWriteMany], hostPath: {path: /data}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: kept}
spec: {storageClassName: other, capacity: {storage: 20Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}, claimRef: {namespace: default, name: owner}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: tiny}
spec: {storageClassName: manual, capacity: {storage: 1Mi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: raw}
spec: {storageClassName: manual, capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}, volumeMode: Block}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: gold, labels: {tier: gold}}
spec: {storageClassName: manual, capacity: {storage: 30Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: kept-raw}
spec: {storageClassName: manual, capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}, volumeMode: Block, claimRef: {namespace: default, name: files}}
EOF
kubectl get pv -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLAIM:.spec.claimRef.name,NOTE:.status.message  # exact
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: first}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
EOF
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: owner}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, selector: {matchLabels: {tier: none}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: picky}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, selector: {matchLabels: {tier: gold}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: too-big}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: tiny}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: wrong-class}
spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: versatile}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: wrong-mode}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: raw}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: wrong-access}
spec: {storageClassName: manual, accessModes: [ReadOnlyMany], resources: {requests: {storage: 1Gi}}, volumeName: versatile}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: late}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: plain}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: early}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: coming}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: files}
spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 50Gi}}}
EOF
kubectl get pvc -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,VOLUME:.spec.volumeName,SIZE:.status.capacity.storage  # exact
kubectl get pv -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLAIM:.spec.claimRef.name,NOTE:.status.message  # exact
kubectl get events --field-selector involvedObject.kind=PersistentVolumeClaim -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.reason} {.source.component}: {.message}{"\n"}{end}' | sort -u  # exact
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolume
metadata: {name: coming}
spec: {storageClassName: manual, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
EOF
kubectl get pvc -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,VOLUME:.spec.volumeName,SIZE:.status.capacity.storage  # exact
kubectl get pvc first early owner -o jsonpath='{range .items[*]}{.metadata.annotations.pv\.kubernetes\.io/bound-by-controller} {.metadata.finalizers} {.status}{"\n"}{end}'  # exact
kubectl get pv plain kept -o jsonpath='{range .items[*]}{.metadata.annotations.pv\.kubernetes\.io/bound-by-controller} {.metadata.finalizers} {.spec.claimRef.kind}{"\n"}{end}'  # exact
kubectl delete pvc first
kubectl get pv -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLAIM:.spec.claimRef.name,NOTE:.status.message  # exact
kubectl patch pv plain -p '{"spec":{"claimRef":null}}'
kubectl get pv -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,CLAIM:.spec.claimRef.name,NOTE:.status.message  # exact
kubectl get pvc -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,VOLUME:.spec.volumeName,SIZE:.status.capacity.storage  # exact
