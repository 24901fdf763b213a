apiVersion: v1
kind: Pod
metadata:
  name: d
  labels: {rev: one, team: blue}
spec:
  containers:
  - {name: c, image: i}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: zone
        namespaces: [shop]
        namespaceSelector:
          matchLabels: {env: prod}
        labelSelector:
          matchLabels: {app: web}
          matchExpressions:
          - key: tier
            operator: In
            values: [db]
        matchLabelKeys: [rev]
        mismatchLabelKeys: [team]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 5
        podAffinityTerm:
          topologyKey: zone
          labelSelector:
            matchLabels: {app: web}
