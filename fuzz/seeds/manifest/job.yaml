apiVersion: batch/v1
kind: Job
metadata: {name: work}
spec:
  parallelism: 2
  completions: 4
  backoffLimit: 1
  completionMode: Indexed
  suspend: true
  template:
    metadata:
      labels: {app: work}
    spec:
      restartPolicy: Never
      nodeSelector: {a: b}
      containers:
      - {name: c, image: i}
