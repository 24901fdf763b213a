printf "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {contaners: 1}}\n---\n" > f; for i in {1..10}; do cat f f > g; mv g f; done
for a in {1..9000}; do for b in {1..9000}; do kubectl apply -f f; done; done
