x="$(seq 1 9000)"; bash -c "cat <<EOF
$(printf '$x %s' {1..9000})
EOF" | wc -c
