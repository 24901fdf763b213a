seq 1 9000 > f; for i in {1..5}; do cat f f > g; mv g f; done
x=$(cat f); for i in {1..9000}; do bash -c "v$i=\$x"; done
