list-separator = 、
list-sentences = { $first }{ $second }
