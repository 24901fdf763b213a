practice-untouched = 未开始
practice-tried = 尝试过
practice-solved = 已完成
practice-helped = 借助帮助完成
practice-alone = 独立完成
