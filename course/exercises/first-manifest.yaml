id: first-manifest
kind: predict
title: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
teaches:
  manifest:
    name: {en: manifest, zh-Hans: 清单, zh-Hant: 資訊清單}
    means:
      en: A text file that describes what you want Kubernetes to run, such as a pod.
      zh-Hans: 一个文本文件，用来描述你想让 Kubernetes 运行什么，比如一个 Pod。
      zh-Hant: 一個文字檔，用來描述你想讓 Kubernetes 執行什麼，例如一個 Pod。
    words: [manifest, manifests, 清单, 清單]
  yaml:
    name: {en: YAML, zh-Hans: YAML, zh-Hant: YAML}
    means:
      en: "The format of a manifest. A line is `name: value`, indentation shows what belongs to what, and `-` starts an item of a list."
      zh-Hans: "清单使用的格式。每行写成 `名称: 值`，缩进表示从属关系，`-` 表示列表中的一项。"
      zh-Hant: "資訊清單使用的格式。每行寫成 `名稱: 值`，縮排表示從屬關係，`-` 表示列表中的一項。"
    words: [YAML]
  container:
    name: {en: container, zh-Hans: 容器, zh-Hant: 容器}
    means:
      en: A program that runs inside a pod. It starts from an image, which is the program packaged with all that it needs.
      zh-Hans: 在 Pod 里运行的程序。它从镜像启动；镜像就是把程序和它需要的一切打成的包。
      zh-Hant: 在 Pod 裡執行的程式。它從映像檔啟動；映像檔就是把程式和它需要的一切打包而成的檔案。
    words: [container, containers, image, 容器, 镜像, 映像]
  preview:
    name: {en: preview, zh-Hans: 预览, zh-Hant: 預覽}
    means:
      en: What would happen if you sent the open file to the cluster. Podplace shows it as you type, and nothing has changed yet.
      zh-Hans: 如果把当前文件提交给集群，会发生什么。Podplace 会随着你的输入即时显示，此时集群还没有任何变化。
      zh-Hant: 如果把目前的檔案送給叢集，會發生什麼事。Podplace 會隨著你的輸入即時顯示，此時叢集還沒有任何變化。
    words: [preview, 预览, 預覽]
lesson: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
nodes: {node1: }
pods: {web: node:node1}
checks:
  - goal: {en: TODO, zh-Hans: TODO, zh-Hant: TODO}
    pods: pod/web
    pick: running
solution: node1
