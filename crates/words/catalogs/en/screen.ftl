## A screen that grows

screen-show-all = Show everything
screen-show-less = Show less

## The lesson

screen-taught-in = Taught in: { $lesson }
screen-recap = What this chapter taught
screen-task = Your task
screen-myth = False:
screen-truth = True:
screen-goal-fold = Fold the goal away
screen-goal-unfold = Show the goal
screen-see-why = See why
screen-all-chapters = All chapters

## The table

screen-free = { $amount } free

## The borders between panes

screen-size-lesson = Width of the lesson
screen-size-work = Width of the editor
screen-size-editor = Height of the editor
screen-size-nodes = Height of the nodes
screen-size-help = Drag, or use the arrow keys. Double-click or press Enter for the usual size.
