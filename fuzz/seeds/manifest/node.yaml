apiVersion: v1
kind: Node
metadata:
  name: node1
  labels: {zone: east}
spec:
  unschedulable: true
  providerID: p
  taints:
  - {key: k, value: v, effect: NoSchedule}
status:
  capacity: {cpu: '4', pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: '4'}
