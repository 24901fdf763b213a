kubectl create deployment a --image=x --replicas=1
for a in {1..99}; do kubectl patch deployment a -p "spec: {template: {spec: {containers: [{name: x, env: [$(printf "{name: v$a-%s}," {1..9000})]}]}}}"; done
