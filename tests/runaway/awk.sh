seq 1 9000 | tr "\n" " " > f; for i in {1..6}; do cat f f > g; mv g f; done
for i in {1..200}; do awk -F '[ 1]+' "{print $(printf '$0 %.0s' {1..90})}" f | wc -c; done
