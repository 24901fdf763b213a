format: 1
id: podplace
title:
  en: Where does this pod land?
  zh-Hans: Pod 会落在哪里？
  zh-Hant: Pod 會落在哪裡？
languages: [en, zh-Hans, zh-Hant]
chapters:
  - id: labels
    title:
      en: Labels and selectors
      zh-Hans: 标签与选择器
      zh-Hant: 標籤與選擇器
    exercises: [pin-to-node, ssd-only, linux-amd64, accelerators, keep-off, mid-size-nodes, east-ssd-or-west, prefer-ssd-and-gpu, production-first, zone-disktype-gpu]
  - id: spreading
    title:
      en: Spreading
      zh-Hans: 分散部署
      zh-Hant: 分散部署
    exercises: [one-per-node]
