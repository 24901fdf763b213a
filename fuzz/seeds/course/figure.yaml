nodes:
  a: zone=a cpu:4
  b: team=db:NoSchedule
pods:
  old: node:a cpu:1
place: web cpu:1
spec: {nodeSelector: {zone: a}}
run: kubectl cordon b
lands: [a]
