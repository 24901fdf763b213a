apiVersion: v1
kind: Pod
metadata: {name: f}
spec:
  containers:
  - name: c
    image: i
    resources:
      requests: {cpu: 500m, memory: 1Gi, example.com/gpu: '1'}
      limits: {cpu: '1', memory: 1Gi, example.com/gpu: '1', hugepages-2Mi: 4Mi, ephemeral-storage: 1G}
