for a in {1..9000}; do for b in {1..9000}; do cat $a$b; done; done
