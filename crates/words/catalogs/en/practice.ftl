practice-untouched = Not started
practice-tried = Tried
practice-solved = Solved
practice-helped = Solved with help
practice-alone = Solved alone
practice-legend = What the marks mean
practice-what-is-help = What counts as help?
practice-about-help = Opening a hint or the solution before you pass counts as help. So does seeing the answer to a wrong prediction. Help is there to be used: the mark only shows you what to revisit. To earn “Solved alone” later, pass the exercise, press Reset, and solve it again without help at least { $hours } hours later. A plain “Solved” means that this browser doesn't know whether you had help.
practice-had-help = This counts as solved with help, because you had opened a hint or the solution, or seen the answer to a wrong pick.
practice-by-topic = Topics
practice-revisit = Revisit

review = Review
review-text = New drills on what you missed, needed help with, or have not practised for a while. When you solve one alone, its topic leaves this list.
review-start = Start the review
review-nothing = There is nothing to review now. A topic comes here when you leave something in it unsolved, solve it with help, or don't practise it for { $days } days.
review-nothing-yet = There is nothing to review yet. Try some exercises or drills first. A review has only topics that you have met.
review-none-due = Nothing to revisit now. A topic is due for review after { $days } days without practice, or after a miss or help that you have not made up for by solving its chapter's task or a drill alone.
review-due = { $count ->
        [one] 1 topic to revisit.
       *[other] { $count } topics to revisit.
    }
review-why = Why this drill? { $why }
review-missed-exercise = You tried “{ $title }” and have not solved it yet.
review-missed-drill = You left a drill on this topic unsolved.
review-helped-exercise = You solved “{ $title }” with help.
review-helped-drill = You solved a drill on this topic with help.
review-long-ago = { $days } days went by with no practice of this topic.
review-finish = Finish
review-end = End of the review
review-result = You solved { $alone } of { $total } alone. { $due }
review-again = Review again

search = Search the course
search-examples = Search: maxSkew, drain, taint…
search-none = No exercise was found. Try a field, a command, or a word from a title.
search-found = { $count ->
        [one] 1 exercise
       *[other] { $count } exercises
    }
search-found-many = The best { $shown } of { $count } exercises
search-teaches = Teaches: { $term }

glossary = Glossary
glossary-text = The course's terms, in the order of their lessons.
glossary-empty = This course has no glossary.
glossary-lesson = Lesson:
