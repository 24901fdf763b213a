echo "true a b c;" > f; for i in {1..21}; do cat f f > g; mv g f; done; tr -d "\n" < f > g; bash g
