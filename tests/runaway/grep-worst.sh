seq 1 900 | tr -d "\n" > f; for a in {1..9000}; do for b in {1..9000}; do grep -cE '([0-9]?){1,50}x' f; done; done
