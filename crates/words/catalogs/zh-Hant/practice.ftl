practice-untouched = 尚未開始
practice-tried = 嘗試過
practice-solved = 已完成
practice-helped = 借助協助完成
practice-alone = 獨立完成
