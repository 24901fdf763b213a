seq 1 9000 > f; for i in {1..5}; do cat f f > g; mv g f; done
cut -c $(seq 2000 9000 | tr "\n" ,)1 f | wc -c
