language-name = 简体中文
language-other-tags = zh
