seq 1 9000 > f; for i in {1..5}; do cat f f > g; mv g f; done
tr -d "\n" < f | xargs -I@ echo $(printf "@%s" {1..9000})
