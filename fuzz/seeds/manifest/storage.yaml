apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  capacity: &size {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /disk}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Exists}]}]}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: example.com/disk, volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: team}, spec: {hard: {pods: "2"}, scopes: [BestEffort]}}
