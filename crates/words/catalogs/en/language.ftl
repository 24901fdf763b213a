# The language's name for itself, in the menu.
language-name = English
# Further tags that ask for this language, separated by spaces. `en-GB` needs none: a tag is shortened until it fits.
language-other-tags = {""}
