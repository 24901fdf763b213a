seq 1 9000 | tr -d "\n" | grep -cE "$(printf "(.?)%s" {1..3000} | tr -d 0123456789)x"
