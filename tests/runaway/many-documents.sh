printf "{apiVersion: v1, kind: ConfigMap, metadata: {generateName: a}}\n---\n" > f; for i in {1..18}; do cat f f > g; mv g f; done
kubectl create -f f
