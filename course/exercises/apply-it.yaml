id: apply-it
kind: terminal
title:
  en: Apply a manifest
  zh-Hans: 应用清单，启动 Pod
  zh-Hant: 套用資訊清單，啟動 Pod
teaches:
  apply:
    name: {en: Apply, zh-Hans: 应用（Apply）, zh-Hant: 套用（Apply）}
    means:
      en: To send a manifest to the cluster, which then creates or updates what it describes.
      zh-Hans: 把清单提交给集群，由集群创建或更新其中描述的对象。
      zh-Hant: 把資訊清單送給叢集，由叢集建立或更新其中描述的物件。
    words: [apply, 套用]
  kubectl:
    name: {en: kubectl, zh-Hans: kubectl, zh-Hant: kubectl}
    means:
      en: The command-line program with which you look at a cluster and change it.
      zh-Hans: 用来查看和修改集群的命令行工具。
      zh-Hant: 用來查看和修改叢集的命令列工具。
    words: [kubectl]
shows: [pods, apply, terminal]
lesson:
  en: |
    A [manifest](term:manifest) is only a file, and writing it starts nothing. To get the pod, you **apply** the manifest:
    you send it to the [cluster](term:cluster).

    On a real cluster you do that with **kubectl**, the command-line program for Kubernetes. For a file named `cache.yaml`,
    you would type this, where `-f` stands for “file”:

    ```sh
    kubectl apply -f cache.yaml
    ```

    The cluster creates the pod, the scheduler chooses its node, and kubectl answers:

    ```text
    pod/cache created
    ```

    Here you can do it in two ways:

    - Type the command in the **Terminal**, and press Enter.
    - Press the editor's **Apply** button. It runs the same command for the open file.

    This cluster is simulated in your browser, so you can't break anything. **Reset** starts the exercise again.

    Your manifest is ready, in the file `web.yaml`. The table already shows `web` on a node, but that is only the
    [preview](term:preview). In this exercise, only what is really in the cluster counts.
  zh-Hans: |
    [清单](term:manifest)只是一个文件，光写好它，什么也不会启动。要得到 Pod，还得**应用**（apply）这份清单，也就是把它提交给[集群](term:cluster)。

    在真实的集群上，这一步用 **kubectl** 完成，它是 Kubernetes 的命令行工具。假设文件名是 `cache.yaml`，就输入下面的命令，其中 `-f` 表示“文件”（file）：

    ```sh
    kubectl apply -f cache.yaml
    ```

    集群会创建 Pod，调度器为它选好节点。kubectl 会告诉你 Pod 已创建：

    ```text
    pod/cache created
    ```

    在这里，你有两种做法：

    - 在**终端**里输入命令，按回车。
    - 点击编辑器的**应用**按钮。它会对当前文件执行同一条命令。

    这个集群是在浏览器里模拟的，放心动手，弄不坏。点击**重置**就能从头再来。

    你的清单已经写好，文件名是 `web.yaml`。表格里虽然能看到 `web`，但那只是[预览](term:preview)。这道题只看集群里实际有什么。
  zh-Hant: |
    [資訊清單](term:manifest)只是一個檔案，光是寫好它，什麼也不會啟動。要得到 Pod，還得**套用**（apply）它，也就是把它送給[叢集](term:cluster)。

    在真正的叢集上，這一步要用 **kubectl**，它是 Kubernetes 的命令列工具。假設檔名是 `cache.yaml`，就輸入下面的指令，其中 `-f` 代表「檔案」（file）：

    ```sh
    kubectl apply -f cache.yaml
    ```

    叢集會建立 Pod，調度器替它選好節點。kubectl 會告訴你 Pod 已建立：

    ```text
    pod/cache created
    ```

    在這裡，你有兩種做法：

    - 在**終端機**裡輸入指令，按 Enter。
    - 按編輯器的**套用**按鈕。它會對目前的檔案執行同一道指令。

    這個叢集是在瀏覽器裡模擬的，放心動手，不會弄壞。按**重設**就能從頭再來。

    你的資訊清單已經寫好，檔名是 `web.yaml`。表格裡雖然看得到 `web`，但那只是[預覽](term:preview)。這一題只看叢集裡實際有什麼。
nodes:
  node1:
  node2:
pods:
  db: node:node1
files:
  web.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers:
        - name: main
          image: nginx:1.29
checks:
  - goal:
      en: Apply `web.yaml`, so that the pod `web` really runs.
      zh-Hans: 应用 `web.yaml`，让 Pod `web` 真正运行起来。
      zh-Hant: 套用 `web.yaml`，讓 Pod `web` 真正開始執行。
    pods: pod/web
    running: 1
solution: |
  kubectl apply -f web.yaml
hints:
  - en: The file needs no change. It only has to be sent to the cluster.
    zh-Hans: 文件不用改，只要把它提交给集群。
    zh-Hant: 檔案不用改，只要把它送給叢集。
  - en: Press **Apply** in the YAML editor, or run `kubectl apply -f web.yaml` in the Terminal.
    zh-Hans: 点击 YAML 编辑器的**应用**按钮，或者在终端里运行 `kubectl apply -f web.yaml`。
    zh-Hant: 按 YAML 編輯器的**套用**按鈕，或是在終端機執行 `kubectl apply -f web.yaml`。
alsoRight:
  - kubectl create -f web.yaml
mistakes:
  - answer: kubectl apply web.yaml
    message:
      en: Put `-f` before the file's name. It tells kubectl that a file comes next.
      zh-Hans: 文件名前面要加 `-f`，kubectl 才知道后面跟的是文件。
      zh-Hant: 檔名前面要加 `-f`，kubectl 才知道後面接的是檔案。
  - answer: kubectl apply -f cache.yaml
    message:
      en: "`cache.yaml` was only the lesson's example. Your file is named `web.yaml`."
      zh-Hans: "`cache.yaml` 只是讲解里的例子，你的文件叫 `web.yaml`。"
      zh-Hant: "`cache.yaml` 只是說明裡的例子，你的檔案叫做 `web.yaml`。"
why:
  en: kubectl sent the manifest to the cluster, which created the pod. The scheduler then chose `node2`, as the preview had shown. Now the table shows the cluster as it really is.
  zh-Hans: kubectl 把清单提交给集群，集群创建了 Pod，调度器再把它放到 `node2` 上，和预览的一样。现在表格显示的就是集群的实际状态了。
  zh-Hant: kubectl 把資訊清單送給叢集，叢集建立了 Pod，調度器再把它放到 `node2` 上，和預覽的一樣。現在表格顯示的就是叢集的實際狀態了。
whatIf:
  en: Run `kubectl apply -f web.yaml` again. You get no second pod. kubectl answers `unchanged`, because the cluster already has what the file describes.
  zh-Hans: 再运行一次 `kubectl apply -f web.yaml`。不会多出第二个 Pod：文件描述的东西集群里已经有了，所以 kubectl 回答 `unchanged`（没有变化）。
  zh-Hant: 再執行一次 `kubectl apply -f web.yaml`。不會多出第二個 Pod：檔案描述的東西叢集裡已經有了，所以 kubectl 回答 `unchanged`（沒有變化）。
