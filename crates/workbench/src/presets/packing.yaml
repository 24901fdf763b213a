apiVersion: batch/v1
kind: Job
metadata:
  name: render
spec:
  parallelism: 6
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: render
        image: blender
        resources:
          requests: {cpu: 500m, memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 4
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: web
        image: nginx
        resources:
          requests: {cpu: 500m, memory: 1Gi}
