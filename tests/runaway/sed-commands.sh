seq 1 9000 > f; for i in {1..5}; do cat f f > g; mv g f; done
sed "$(seq 1 9000 | sed "s/.*/p/")" f | wc -c
