apiVersion: v1
kind: Pod
metadata: {name: b}
spec:
  containers:
  - {name: c, image: i}
  nodeName: node1
  nodeSelector: {disk: ssd}
  schedulerName: other
  tolerations:
  - {key: k, operator: Equal, value: v, effect: NoExecute, tolerationSeconds: 5}
  - {operator: Exists}
