id: first-kubectl
kind: terminal
title:
  en: Find and delete a pod with kubectl
  zh-Hans: 用 kubectl 查找和删除 Pod
  zh-Hant: 用 kubectl 尋找與刪除 Pod
teaches:
  control-plane:
    name: {en: control plane, zh-Hans: 控制平面, zh-Hant: 控制平面}
    means:
      en: The programs that manage a cluster, the scheduler among them. They often have a node of their own, which older tutorials call the master.
      zh-Hans: 管理整个集群的那组程序，调度器就是其中之一。它们通常有专门的节点，旧教程里叫 master。
      zh-Hant: 管理整個叢集的那組程式，調度器就是其中之一。它們通常有專用的節點，舊教學裡稱為 master。
    words: [control plane, control-plane, 控制平面]
  api-server:
    name: {en: API server, zh-Hans: API 服务器, zh-Hant: API 伺服器}
    means:
      en: The part of the control plane that kubectl talks to. It checks each manifest, and stores it or refuses it.
      zh-Hans: 控制平面中与 kubectl 对话的组件。它检查每份清单，合法就保存，不合法就拒绝。
      zh-Hant: 控制平面中與 kubectl 對話的元件。它檢查每份資訊清單，合法就儲存，不合法就拒絕。
    words: [API server, API 服务器, API 伺服器]
shows: [terminal]
lesson:
  en: |
    A real cluster has no table to look at. To see what runs where, you ask with [kubectl](term:kubectl).

    Your commands go to the **control plane**: the programs that manage the cluster. One of them is the
    [scheduler](term:scheduler). Another is the **API server**, which answers kubectl.

    These two commands only look, so try them now in the Terminal:

    ```sh
    kubectl get nodes
    kubectl get pods -o wide
    ```

    The first lists the nodes. The second lists the pods, and `-o wide` adds more columns. On a narrow screen, scroll
    the answer sideways to see them all. These three matter most:

    ```text
    NAME   STATUS    NODE
    blog   Running   node-b
    ```

    Here the pod `blog` is running on `node-b`. To read all about that one pod, you would use `describe`. To stop it and
    remove it, you would use `delete`:

    ```sh
    kubectl describe pod blog
    kubectl delete pod blog
    ```

    Your cluster runs three test pods, and the test on `node2` is over. This time the table has no Pods column, so ask kubectl.
  zh-Hans: |
    真实的集群可没有现成的表格。想知道哪个 Pod 在哪个节点上，要用 [kubectl](term:kubectl) 去查。

    你的命令会发给**控制平面**（control plane，旧教程里叫 master），也就是管理集群的那组程序。[调度器](term:scheduler)是其中之一；另一个是 **API 服务器**（API server），负责回应 kubectl。

    下面两条命令只查看、不修改，现在就可以在终端里试试：

    ```sh
    kubectl get nodes
    kubectl get pods -o wide
    ```

    第一条列出节点。第二条列出 Pod，`-o wide` 表示多显示几列；屏幕较窄时，左右滑动输出就能看全。最重要的是名字、状态和节点这三列：

    ```text
    NAME   STATUS    NODE
    blog   Running   node-b
    ```

    这表示 Pod `blog` 正在 `node-b` 上运行。想看它的详细信息，用 `describe`；想停止并删除它，用 `delete`：

    ```sh
    kubectl describe pod blog
    kubectl delete pod blog
    ```

    你的集群里有三个测试用的 Pod，其中 `node2` 上的测试已经结束了。这一次表格里没有 Pod 列，请用 kubectl 来查。
  zh-Hant: |
    真正的叢集可沒有現成的表格。想知道哪個 Pod 在哪個節點上，要用 [kubectl](term:kubectl) 去查。

    你的指令會送到**控制平面**（control plane，舊教學裡稱為 master），也就是管理叢集的那組程式。[調度器](term:scheduler)是其中之一；另一個是 **API 伺服器**（API server），負責回應 kubectl。

    下面兩道指令只查看、不修改，現在就可以在終端機試試：

    ```sh
    kubectl get nodes
    kubectl get pods -o wide
    ```

    第一道列出節點。第二道列出 Pod，`-o wide` 表示多顯示幾欄；螢幕較窄時，左右滑動輸出就能看全。最重要的是名稱、狀態和節點這三欄：

    ```text
    NAME   STATUS    NODE
    blog   Running   node-b
    ```

    這表示 Pod `blog` 正在 `node-b` 上執行。想看它的詳細資訊，用 `describe`；想停止並刪除它，用 `delete`：

    ```sh
    kubectl describe pod blog
    kubectl delete pod blog
    ```

    你的叢集裡有三個測試用的 Pod，其中 `node2` 上的測試已經結束了。這一次表格裡沒有 Pod 欄，請用 kubectl 來查。
nodes:
  node1:
  node2:
  node3:
pods:
  test-a: node:node3
  test-b: node:node1
  test-c: node:node2
editable: [pod/test-c]
checks:
  - goal:
      en: Find the pod that runs on `node2`, and delete it. Change nothing else.
      zh-Hans: 找出运行在 `node2` 上的 Pod，把它删除。其他都不要改动。
      zh-Hant: 找出在 `node2` 上執行的 Pod，把它刪除。其他都不要更動。
    running: 2
    pending: 0
solution: |
  kubectl get pods -o wide
  kubectl delete pod test-c
hints:
  - en: Run `kubectl get pods -o wide`, and look for `node2` in the `NODE` column. The pod's name is at the start of that line.
    zh-Hans: 运行 `kubectl get pods -o wide`，在 `NODE` 列里找到 `node2`。那一行的开头就是 Pod 的名字。
    zh-Hant: 執行 `kubectl get pods -o wide`，在 `NODE` 欄裡找到 `node2`。那一行的開頭就是 Pod 的名稱。
  - en: The pod is `test-c`. Run `kubectl delete pod test-c`.
    zh-Hans: 要找的 Pod 是 `test-c`。运行 `kubectl delete pod test-c`。
    zh-Hant: 要找的 Pod 是 `test-c`。執行 `kubectl delete pod test-c`。
alsoRight:
  - |
    kubectl describe pod test-c
    kubectl delete pod/test-c
mistakes:
  - answer: kubectl delete pod test-b
    message:
      en: "`test-b` ran on `node1`. Press **Reset**, then read the `NODE` column of `kubectl get pods -o wide`."
      zh-Hans: "`test-b` 是 `node1` 上的 Pod。请点击**重置**，再看看 `kubectl get pods -o wide` 的 `NODE` 列。"
      zh-Hant: "`test-b` 是 `node1` 上的 Pod。請按**重設**，再看看 `kubectl get pods -o wide` 的 `NODE` 欄。"
  - answer: kubectl delete node node2
    message:
      en: That removed the whole node from the cluster. Press **Reset**, and delete only the pod that runs on it.
      zh-Hans: 这样会把整个节点从集群里删掉。请点击**重置**，只删除它上面的那个 Pod。
      zh-Hant: 這樣會把整個節點從叢集裡刪掉。請按**重設**，只刪除它上面的那個 Pod。
  - answer: kubectl delete test-c
    message:
      en: kubectl needs to know what kind of thing to delete. Put the word “pod” before the name.
      zh-Hans: kubectl 需要知道删的是哪一类东西。请在名字前面加上 pod 这个词。
      zh-Hant: kubectl 需要知道刪的是哪一類東西。請在名稱前面加上 pod 這個字。
why:
  en: The `NODE` column of `kubectl get pods -o wide` shows each pod's node, and `test-c` was on `node2`. It is now gone for good, and the other two pods run on where they were.
  zh-Hans: "`kubectl get pods -o wide` 的 `NODE` 列显示每个 Pod 所在的节点，`node2` 上的是 `test-c`。删除之后它不会再回来，另外两个 Pod 仍在原处运行。"
  zh-Hant: "`kubectl get pods -o wide` 的 `NODE` 欄會顯示每個 Pod 所在的節點，`node2` 上的是 `test-c`。刪除之後它不會再回來，另外兩個 Pod 仍在原處執行。"
whatIf:
  en: "`kubectl run` starts a pod without a file. Run `kubectl run hello --image=nginx:1.29`, then `kubectl describe pod hello`. Under `Events`, at the end, the scheduler reports which node it chose."
  zh-Hans: "`kubectl run` 不用文件就能启动 Pod。先运行 `kubectl run hello --image=nginx:1.29`，再运行 `kubectl describe pod hello`。末尾的 `Events`（事件）里，记录着调度器选了哪个节点。"
  zh-Hant: "`kubectl run` 不用檔案就能啟動 Pod。先執行 `kubectl run hello --image=nginx:1.29`，再執行 `kubectl describe pod hello`。結尾的 `Events`（事件）裡，記錄著調度器選了哪個節點。"
