apiVersion: apps/v1
kind: Deployment
metadata:
  name: my-first-deploy
spec:
  replicas: 1
  selector:
    matchLabels: {app: my-first-deploy}
  template:
    metadata:
      labels: {app: my-first-deploy}
    spec:
      containers:
      - name: my-first-deploy
        image: nginx
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: app
                operator: In
                values: [my-first-deploy]
