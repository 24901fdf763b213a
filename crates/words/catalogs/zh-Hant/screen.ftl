## A screen that grows

screen-show-all = 顯示全部
screen-show-less = 精簡顯示

## The lesson

screen-taught-in = 出自：{ $lesson }
screen-recap = 本章回顧
screen-task = 你的任務
screen-myth = 錯：
screen-truth = 對：
screen-goal-fold = 收合目標
screen-goal-unfold = 展開目標
screen-see-why = 看原理
screen-all-chapters = 所有章節

## The table

screen-free = 剩餘 { $amount }

## The borders between panes

screen-size-lesson = 課文的寬度
screen-size-work = 編輯器的寬度
screen-size-editor = 編輯器的高度
screen-size-nodes = 節點區的高度
screen-size-help = 拖曳或按方向鍵調整大小，按兩下或按 Enter 恢復預設。
