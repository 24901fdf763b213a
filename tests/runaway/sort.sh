seq 1 9000 > f; for i in {1..5}; do cat f f > g; mv g f; done
for a in {1..9000}; do for b in {1..9000}; do sort -k 1 f > /dev/null; done; done
