x="$(seq 1 9000)"; echo "$(echo "$(echo "$(echo $x $x $x $x $x $x $x $x $x)" | xargs -I@ echo @ @ @ @ @ @ @ @ @)" | xargs -I@ echo @ @ @ @ @ @ @ @ @)" | xargs -I@ echo @ @ @ @ @ @ @ @ @ | wc -c
