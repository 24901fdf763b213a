seq 1 9000 > f; for i in {1..5}; do cat f f > g; mv g f; done
cat f f f f | xargs -n 1 echo | wc -l
