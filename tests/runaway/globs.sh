touch {1..9000}; echo $(seq 1 9000 | sed "s/.*/x/") > /dev/null; for a in {1..9000}; do for b in {1..9000}; do echo * * * * > /dev/null; done; done
