# The everyday part of awk, as the recording machine's own awk runs it.
printf 'NAME  CPU  PODS\nweb-1\t500m 10\n  db 2 9  \n\nlast 1.5e1 +3\n' > t; printf 'a:b::d\nk=v,x=y\nno-end' > s
awk '{print $1}' t; awk '{print NR, NF, $NF}' t; awk '{ print }' t; awk 1 s; awk '' t; awk '{}' t
awk 'NR>1 {print $1, $NF}' t; awk 'NR==2' t; awk 'NF' t; awk '!NF {print NR}' t; awk 'NF > 1 {print $(NF-1)}' t
awk '$3 > 9 {print $1}' t; awk '$3 > "9" {print $1}' t; awk '$2 >= 15 {print $2}' t; awk '$2 == 15' t; awk '$3 <= 3' t
awk '$2+0 > 100 {print $2 + 1, $3 - 20, -$3}' t; awk '$9 == 0 {print "zero"} $9 == "" {print "empty"}' s
awk '/web/' t; awk '!/web/ {print NR}' t; awk '$1 ~ /^(web|db)/ && $3 != 10 {print $1}' t; awk '$1 !~ "e" || NR == 2 {print NR}' t
awk '/[[:digit:]]+m[ \t]/; /1\.5/; /a\/b/' t; awk '(NR < 2 || NR > 4) && !($1 == "NAME")' t
awk '{print $1 "-" $2, "x\ty" NR; print NR -1 " " NR+1}' t; awk '{print ($3 > 9), $1 == "db", $0 ~ /a/}' t; awk '{print $1$2"\""}' t
awk 'BEGIN {print "start", NR} END {print NR, $1}' t; awk 'BEGIN {print 1 + 2}'; awk 'END {print NR}' s t; cat t | awk 'NR == 3 {print $0 "|"}' -
awk -F: '{print NF, $3, $4}' s; awk -F '[=,]' '{print $2, $NF}' s; awk -F'=|,' '{print NF}' s; awk -F '\t' '{print $2}' t
awk -F'  +' '{print NF, $2}' t; awk -F '|' '{print NF}' s; awk -F. '{print $1}' t; awk -F ' ' '{print $2}' t; awk -F'::' '{print $2}' s
echo '0 0.0 a 1 .5 5. - 1e' | awk '{print !$1, !$2, !$3, !$4, $5 < 1, $6 == 5, $7 == 0, $8 == 1, !"0", !""}'
