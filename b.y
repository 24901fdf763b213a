apiVersion: x.io/v1
b:
  "true": 2
  x: 1
flow:
  a:b: null
  c:
  - d
  - e
  f: g
  url: http://x:80/y
k:
  "1": a
  "1.5": c
  "true": b
kind: X
long: aaaaaaaaaa bbbbbbbbbb cccccccccc dddddddddd eeeeeeeeee ffffffffff gggggggggg
  hhhhhhhhhh iiiiiiiiii jjjjjjjjjj kkkk
long2:
- 'aaaaaaaaaa: bbbbbbbbbb cccccccccc dddddddddd eeeeeeeeee ffffffffff gggggggggg hhhhhhhhhh
  iiiiiiiiii  jjjjjjjjjj kkkk'
m:
  "true": 3
  x: 1
metadata:
  name: a
mm:
  x: 1
  z: 1
nest:
- - a
  - b
- []
- {}
- - a:
    - x
- null
order:
  A: 1
  a-b: 1
  a.b: 1
  a/b: 1
  a_b: 1
  a2: 1
  a10: 1
  aB: 1
  aa: 1
  podIP: 1
  podIPs: 1
s:
- true
- yEs
- true
- false
- true
- null
- null
- 420
- 89
- 1000
- 31
- 15
- 3
- -1
- 1
- 1000
- 1
- 1.1
- 0.5
- 1
- "1:30"
- "2001-01-01"
- "2001-01-01T10:00:00Z"
- 1e
- '-'
- +
- .
- 1
- _1
- 8
- 9223372036854775807
- 1e400
- "5"
- 5
- 1
- "7"
- =
- <<
- 1.2.3
- 0
- 0
- 0x
- +inf
- -nan
- 1000
- 12000
- 1000
tabs: v
w:
- ""
- ' a'
- 'a '
- 'a: b'
- 'a #b'
- a#b
- '- a'
- -a
- '-'
- '?'
- '? a'
- :a
- 'a:'
- '@a'
- it's
- '''a'
- '"a'
- |-
  a
  b
- |
  a
- |+
  a

- |2-
   a
  b
- "a \nb"
- "\na"
- "a\tb"
- 中文
- "\U0001F600"
- "1:30"
- "0.5"
- "1e3"
- "true"
- "null"
- "~"
- "2001-01-01T10:00:00Z"
- 100m
- 25%
- '%a'
- a,b
- '[a]'
- '{}'
- '---'
- =
- <<
-  a
- "\u001B"
