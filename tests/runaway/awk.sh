seq 1 9000 | tr "\n" " " > f; for i in {1..3}; do cat f f > g; mv g f; done
p=$(for i in {1..90}; do echo -n '$0 '; done); for i in {1..9000}; do awk -F '[ 1]+' "{print $p}" f | wc -c; done
