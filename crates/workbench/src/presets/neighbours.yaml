apiVersion: apps/v1
kind: Deployment
metadata:
  name: nginx1
spec:
  replicas: 3
  selector:
    matchLabels: {app: nginx1}
  template:
    metadata:
      labels: {app: nginx1}
    spec:
      containers:
      - name: nginx1
        image: nginx
      nodeName: master01
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nginx2
spec:
  replicas: 3
  selector:
    matchLabels: {app: nginx2}
  template:
    metadata:
      labels: {app: nginx2}
    spec:
      containers:
      - name: nginx2
        image: nginx
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: test1
            labelSelector:
              matchLabels: {app: nginx1}
