site-close = 關閉
site-reload = 重新載入
site-crash-title = Podplace 已停止執行
site-crash-text = 這是 Podplace 本身的錯誤，與你寫的內容無關。你的文字保留在下方，重新載入前請先複製。
site-crash-afresh = 重新載入，但不開啟草稿
