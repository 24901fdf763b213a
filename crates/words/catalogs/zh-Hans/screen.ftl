## A screen that grows

screen-show-all = 显示全部
screen-show-less = 精简显示

## The lesson

screen-taught-in = 出自：{ $lesson }
screen-recap = 本章回顾
screen-task = 你的任务
screen-myth = 错：
screen-truth = 对：
screen-goal-fold = 收起目标
screen-goal-unfold = 展开目标
screen-see-why = 看原理
screen-all-chapters = 全部章节

## The table

screen-free = 剩余 { $amount }

## The borders between panes

screen-size-lesson = 课文的宽度
screen-size-work = 编辑器的宽度
screen-size-editor = 编辑器的高度
screen-size-nodes = 节点区的高度
screen-size-help = 拖动或按方向键调整大小，双击或按 Enter 恢复默认。
