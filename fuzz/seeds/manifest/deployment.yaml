apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  minReadySeconds: 1
  progressDeadlineSeconds: 60
  revisionHistoryLimit: 2
  selector:
    matchLabels: {app: web}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 0, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app: web}
      annotations: {a: b}
    spec:
      restartPolicy: Always
      containers:
      - {name: c, image: i}
