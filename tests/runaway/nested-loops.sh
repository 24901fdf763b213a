for a in {1..9000}; do for b in {1..9000}; do true; done; done
