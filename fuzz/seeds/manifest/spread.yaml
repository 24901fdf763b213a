apiVersion: v1
kind: Pod
metadata:
  name: e
  labels: {rev: one}
spec:
  containers:
  - {name: c, image: i}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: zone
    whenUnsatisfiable: DoNotSchedule
    minDomains: 2
    nodeAffinityPolicy: Honor
    nodeTaintsPolicy: Ignore
    matchLabelKeys: [rev]
    labelSelector:
      matchLabels: {app: web}
