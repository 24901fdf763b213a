apiVersion: v1
kind: Pod
metadata:
  name: nginx
  namespace: test
spec:
  nodeSelector:
    disktype: ssd
  containers:
  - name: nginx
    image: nginx
