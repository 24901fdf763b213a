site-close = 关闭
site-reload = 重新加载
site-crash-title = Podplace 已停止运行
site-crash-text = 这是 Podplace 自身的故障，与你写的内容无关。你的文本保留在下方，重新加载前请先复制。
site-crash-afresh = 重新加载，但不打开草稿
