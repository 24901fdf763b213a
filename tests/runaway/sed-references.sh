seq 1 9000 | tr -d "\n" | sed "s/.*/$(printf "&%s" {1..9000})/" | wc -c
