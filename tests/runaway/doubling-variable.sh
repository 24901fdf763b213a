x=aaaaaaaa; for i in {1..60}; do x=$x$x; done
