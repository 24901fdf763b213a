language-name = 繁體中文
language-other-tags = zh-TW zh-HK zh-MO
