echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, a: $(printf '{a%s: ' {1..90} | tr -d 0123456789) 1 $(printf '}%s' {1..90} | tr -d 0123456789)}" > f
kubectl create -f f --dry-run=client -o jsonpath='{range ..a}{range ..a}{range ..a}{range ..a}{range ..a}{range ..a}{range ..a}{range ..a}x{end}{end}{end}{end}{end}{end}{end}{end}' | wc -c
