seq 1 9000 | tr -d "\n" | grep -oE ".*x|[0-9]" | wc -l
