seq 1 9000 > f; for i in {1..5}; do cat f f > g; mv g f; done
x="$(head -20000 f)"; for i in {1..9000}; do kubectl create configmap c$i --from-literal=a="$x"; done
