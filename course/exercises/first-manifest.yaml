id: first-manifest
kind: fix
title:
  en: Describe a pod in YAML
  zh-Hans: 用 YAML 描述一个 Pod
  zh-Hant: 用 YAML 描述一個 Pod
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
shows: [pods]
lesson:
  en: |
    To get a [pod](term:pod), you describe it in a text file called a **manifest**. This one describes a pod named `cache`:

    ```yaml
    apiVersion: v1
    kind: Pod
    metadata:
      name: cache
    spec:
      containers:
        - name: main
          image: redis:8
    ```

    - `apiVersion` and `kind` say that this is a pod. They are the same for every pod.
    - `metadata` holds the pod's `name`.
    - `spec` says what the pod runs.
    - `containers` lists the pod's programs. Each is a **container**, with a `name` of its own. Most pods have one.
    - `image` names the packaged program that the container starts: here Redis, version 8.

    The format is called **YAML**. A line is `field: value`, with a space after the colon. An indented line belongs to the
    less indented line above it, so keep the spaces as they are. A `-` starts an item of a list.

    The YAML editor holds a manifest that was copied from another project. As you type, the table shows a **preview**: the
    [node](term:node) that the pod would get. Nothing is started yet. The goal is checked as you type, too.
  zh-Hans: |
    想要一个 [Pod](term:pod)，先得用一个文本文件把它描述出来，这种文件叫**清单**（manifest，也叫资源清单）。下面的清单描述了一个名叫 `cache` 的 Pod：

    ```yaml
    apiVersion: v1
    kind: Pod
    metadata:
      name: cache
    spec:
      containers:
        - name: main
          image: redis:8
    ```

    - `apiVersion` 和 `kind` 表明这是一个 Pod。每个 Pod 的这两行都一样。
    - `metadata` 下的 `name` 是 Pod 的名字。
    - `spec` 说明 Pod 要运行什么。
    - `containers` 列出 Pod 里的程序。每个程序是一个**容器**，有自己的 `name`。大多数 Pod 只有一个容器。
    - `image` 是容器使用的**镜像**，也就是打包好的程序。这里是 Redis 的第 8 版。

    这种格式叫 **YAML**。每行写成 `字段: 值`，用英文冒号，冒号后面要有空格。缩进表示从属关系，所以行首的空格不要随意增减。`-` 表示列表中的一项。

    YAML 编辑器里有一份从别的项目抄来的清单。你一边修改，表格一边显示**预览**：这个 Pod 将会去哪个[节点](term:node)。此时它还没有真正启动。目标是否达成，也会随着输入自动检查。
  zh-Hant: |
    想要一個 [Pod](term:pod)，得先用一個文字檔把它描述出來，這種檔案叫做**資訊清單**（manifest）。下面這份描述了一個名叫 `cache` 的 Pod：

    ```yaml
    apiVersion: v1
    kind: Pod
    metadata:
      name: cache
    spec:
      containers:
        - name: main
          image: redis:8
    ```

    - `apiVersion` 和 `kind` 表示這是一個 Pod。每個 Pod 的這兩行都一樣。
    - `metadata` 底下的 `name` 是 Pod 的名稱。
    - `spec` 說明 Pod 要執行什麼。
    - `containers` 列出 Pod 裡的程式。每個程式是一個**容器**，有自己的 `name`。大多數 Pod 只有一個容器。
    - `image` 是容器使用的**映像檔**，也就是打包好的程式。這裡是 Redis 的第 8 版。

    這種格式叫做 **YAML**。每行寫成 `欄位: 值`，用半形冒號，冒號後面要有空格。縮排表示從屬關係，所以行首的空格不要隨意增減。`-` 表示列表中的一項。

    YAML 編輯器裡有一份從別的專案複製來的資訊清單。你一邊修改，表格會一邊顯示**預覽**：這個 Pod 將會去哪個[節點](term:node)。這時它還沒有真正啟動。目標是否達成，也會隨著輸入自動檢查。
nodes:
  node1:
  node2:
pods:
  db: node:node1
checks:
  - goal:
      en: Change the pod's name to `web`.
      zh-Hans: 把 Pod 的名字改成 `web`。
      zh-Hant: 把 Pod 的名稱改成 `web`。
    object: pod/web
  - goal:
      en: Then make it run the image `nginx:1.29`, a web server.
      zh-Hans: 再把它的镜像改成 `nginx:1.29`（一款 Web 服务器）。
      zh-Hant: 再把它的映像檔改成 `nginx:1.29`（一款網頁伺服器）。
    object: pod/web
    has: {spec: {containers: [{image: "nginx:1.29"}]}}
starter:
  replace: {"name: web": "name: old-site", "nginx:1.29": "httpd:2.4"}
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
  spec:
    containers:
      - name: main
        image: nginx:1.29
hints:
  - en: Two lines say `name`. The pod's name is the one under `metadata`.
    zh-Hans: 文件里有两个 `name`，`metadata` 下面的那个才是 Pod 的名字。
    zh-Hant: 檔案裡有兩個 `name`，`metadata` 底下那個才是 Pod 的名稱。
  - en: Replace `old-site` with `web`, and `httpd:2.4` with `nginx:1.29`.
    zh-Hans: 把 `old-site` 换成 `web`，把 `httpd:2.4` 换成 `nginx:1.29`。
    zh-Hant: 把 `old-site` 換成 `web`，把 `httpd:2.4` 換成 `nginx:1.29`。
alsoRight:
  - replace: {"name: main": "name: web"}
mistakes:
  - replace: {"name: web": "name: old-site", "name: main": "name: web"}
    message:
      en: You named the container `web`. The pod's own name is under `metadata`, and it is still `old-site`.
      zh-Hans: 你改成 `web` 的是容器的名字。Pod 的名字在 `metadata` 下面，现在还是 `old-site`。
      zh-Hant: 你改成 `web` 的是容器的名稱。Pod 的名稱在 `metadata` 底下，現在還是 `old-site`。
  - replace: {"nginx:1.29": "nginx:2.4"}
    message:
      en: The part after the colon is the image's version, and it still says `2.4`. Change that too.
      zh-Hans: 冒号后面是镜像的版本，现在还是 `2.4`，也要一起改。
      zh-Hant: 冒號後面是映像檔的版本，現在還是 `2.4`，也要一起改。
why:
  en: The manifest now describes a pod named `web` that runs nginx. It says nothing about a node, so the scheduler chooses. The preview shows `web` on `node2`, the emptier one.
  zh-Hans: 现在这份清单描述的是一个名叫 `web`、运行 nginx 的 Pod。清单里没有提到节点，所以由调度器来选。从预览可以看到，`web` 会去更空闲的 `node2`。
  zh-Hant: 現在這份資訊清單描述的是一個名叫 `web`、執行 nginx 的 Pod。裡面沒有提到節點，所以由調度器來選。從預覽可以看到，`web` 會去比較空的 `node2`。
whatIf:
  en: "Delete the two spaces before `name: web`. The line no longer belongs to `metadata`, and the editor marks the error. Put the spaces back, and the error goes away."
  zh-Hans: "删掉 `name: web` 前面的两个空格试试。这一行不再属于 `metadata`，编辑器会标出错误。把空格补回去，错误就消失了。"
  zh-Hant: "刪掉 `name: web` 前面的兩個空格試試。這一行不再屬於 `metadata`，編輯器會標出錯誤。把空格補回去，錯誤就消失了。"
