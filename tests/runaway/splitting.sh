seq 1 9000 > f; for i in {1..5}; do cat f f > g; mv g f; done
for i in $(cat f f f f f f f f); do true; done
