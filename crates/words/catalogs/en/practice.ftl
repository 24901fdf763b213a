practice-untouched = Not started
practice-tried = Tried
practice-solved = Solved
practice-helped = Solved with help
practice-alone = Solved alone
