seq 1 9000 > f; for i in {1..5}; do cat f f > g; mv g f; done
tr "$(seq 1 9000 | tr 0123456789 abcdefghij | tr -d "\n")" x < f | wc -c
