# How kubectl shows volumes, claims, classes and a node's drivers, and how it deletes those that are in use.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a, topology.kubernetes.io/zone: east, sandbox: "yes"}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: a}
spec:
  drivers:
    - {name: disk.example.com, nodeID: a, allocatable: {count: 8}, topologyKeys: [topology.kubernetes.io/zone]}
    - {name: files.example.com, nodeID: a}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zonal, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disk.example.com
parameters: {type: ssd, encrypted: "true"}
mountOptions: [noatime, discard]
allowVolumeExpansion: true
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
  - matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [east, west]}]
EOF
kubectl create -f - <<EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: manual}
provisioner: kubernetes.io/no-provisioner
reclaimPolicy: Retain
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: host, labels: {tier: slow}}
spec: {storageClassName: manual, capacity: {storage: 2Gi}, accessModes: [ReadWriteMany, ReadWriteOnce], hostPath: {path: /data}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local}
spec:
  capacity: {storage: 1024Mi}
  accessModes: [ReadWriteOncePod]
  volumeMode: Block
  local: {path: /dev/sdb}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [a, b]}, {key: sandbox, operator: Exists}]
        - matchExpressions: [{key: rack, operator: NotIn, values: [r1]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: share}
spec: {capacity: {storage: 1Ti}, accessModes: [ReadOnlyMany], nfs: {server: files.example.com, path: /share, readOnly: true}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: wired}
spec:
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: disk-1, fsType: ext4, volumeAttributes: {type: ssd, iops: "3000"}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
EOF
kubectl get storageclass,csinodes -o wide
kubectl get sc
kubectl describe storageclass
kubectl describe csinode a
kubectl get pv,pvc -o wide
kubectl describe pv
kubectl describe pvc data
kubectl create -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: reader}
spec:
  containers: [{name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data, subPath: logs}]}]
  volumes:
    - {name: data, persistentVolumeClaim: {claimName: data, readOnly: true}}
    - {name: host, hostPath: {path: /var/log}}
    - {name: memory, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
    - {name: settings, configMap: {name: settings}}
    - {name: keys, secret: {secretName: keys, optional: true}}
    - {name: share, nfs: {server: files.example.com, path: /share}}
    - {name: inline, csi: {driver: files.example.com, volumeAttributes: {size: small}}}
    - {name: facts, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}
    - name: all
      projected: {sources: [{configMap: {name: settings}}, {secret: {name: keys}}, {downwardAPI: {}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 0
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: postgres}]
      volumes:
        - name: scratch
          ephemeral:
            volumeClaimTemplate:
              metadata: {labels: {use: scratch}}
              spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  volumeClaimTemplates:
    - metadata: {name: data, labels: {app: db, use: data}}
      spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
    - metadata: {name: logs}
      spec: {accessModes: [ReadWriteOnce, ReadOnlyMany], resources: {requests: {storage: 1Gi}}}
EOF
kubectl describe pod reader
kubectl describe statefulset db
kubectl delete pvc data --timeout=2s
kubectl delete pv host --wait=false
kubectl get pv,pvc
kubectl describe pvc data
kubectl describe pv host
kubectl delete pod reader
kubectl get pv,pvc
kubectl api-resources --api-group=storage.k8s.io
