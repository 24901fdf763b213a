kubectl get $(printf "pod,%s" {1..9000} | tr -d 0123456789)pod {1..9000}
