apiVersion: v1
kind: Pod
metadata: {name: c}
spec:
  containers:
  - {name: c, image: i}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: zone
            operator: In
            values: [east]
          - key: cores
            operator: Gt
            values: ['4']
          matchFields:
          - key: metadata.name
            operator: In
            values: [node1]
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 1
        preference:
          matchExpressions:
          - key: gpu
            operator: NotIn
            values: [a]
