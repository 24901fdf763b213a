# How kubectl shows claims that wait, belong to a pod or have lost their volume, and quotas in other units.
kubectl create -f - <<EOF
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a, topology.kubernetes.io/zone: east}}
status: {capacity: {cpu: "8", memory: 16Gi, pods: "110"}, allocatable: {cpu: "8", memory: 16Gi, pods: "110"}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: a}
spec: {drivers: []}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: cloud}
spec: {capacity: {storage: 1G}, accessModes: [ReadWriteOnce], mountOptions: [noatime], nfs: {server: files, path: /}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: named}
spec: {volumeName: absent, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {memory: 1Gi}}}]
  volumes:
    - name: scratch
      ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1M}}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: idle}
spec:
  replicas: 0
  selector: {matchLabels: {app: idle}}
  template:
    metadata: {labels: {app: idle}}
    spec:
      runtimeClassName: sandboxed
      resources: {limits: {cpu: "1"}}
      containers: [{name: app, image: nginx}]
      volumes:
        - {name: aws, awsElasticBlockStore: {volumeID: vol-1, fsType: ext4}}
        - {name: google, gcePersistentDisk: {pdName: disk-1, partition: 2, readOnly: true}}
        - {name: token, projected: {sources: [{serviceAccountToken: {path: token}}]}}
EOF
sleep 3
kubectl get pvc -A
kubectl describe pvc
kubectl describe csinode
kubectl describe deployment idle
kubectl create quota units --hard=memory=2G,requests.storage=5Gi,persistentvolumeclaims=5,count/deployments.apps=3
kubectl create quota short --hard=pods=9 --scopes=Terminating,NotBestEffort
kubectl describe quota
kubectl get quota
kubectl delete pvc app-scratch named --timeout=1s
kubectl delete pod app
kubectl get pv
kubectl describe pv cloud
kubectl get pvc
kubectl describe sc
