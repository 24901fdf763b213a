seq 1 9000 > f; for a in {1..9000}; do for b in {1..9000}; do cat f >> g; done; done
