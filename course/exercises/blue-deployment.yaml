id: blue-deployment
kind: terminal
title:
  en: Create and edit a Deployment with kubectl
  zh-Hans: 用 kubectl 创建并编辑 Deployment
  zh-Hant: 用 kubectl 建立並編輯 Deployment
topic: node-affinity
shows: [pods, labels, taints, terminal, apply, timeline, cheat-sheet, verdicts]
teaches:
  rollout:
    name: {en: rollout, zh-Hans: 滚动更新, zh-Hant: 滾動更新}
    means:
      en: "What a Deployment does when its pod template changes: it replaces the old pods with new ones, a few at a time."
      zh-Hans: Pod 模板改变后，Deployment 分批用新 Pod 替换旧 Pod 的过程。
      zh-Hant: Pod 範本改變後，Deployment 分批用新 Pod 取代舊 Pod 的過程。
    words: [rollout, rollouts, 滚动更新, 滾動更新]
lesson:
  en: |
    In an exam, typing a whole manifest takes too long. Let kubectl create the Deployment, and then add only your rule:

    ```sh
    kubectl create deployment demo \
      --image=httpd --replicas=2
    kubectl edit deployment demo
    ```

    The first command creates `demo`, with two replicas of the image `httpd`. A `\` continues a command on the next
    line.

    `kubectl edit` opens the Deployment as YAML. An exam uses the editor vi. Here it opens in the page's editor, and
    **Save** sends your change to the cluster. If it is refused, mend the text and save again.

    The text is long: find `containers`, and add your rule in line with it. Leave the rest as it is.

    ```yaml
      template:
        spec:
          nodeSelector:      # added
            disktype: ssd    # added
          containers:
    ```

    When the [pod template](term:template) changes, the Deployment replaces its pods, a few at a time. This is a
    **rollout**. The figure makes that same change with `kubectl patch`, which needs no editor.

    ```figure
    nodes:
      alpha: disktype=hdd
      beta: disktype=ssd
    place: demo
    replicas: 2
    run: |
      kubectl patch deployment demo -p '{"spec": {"template": {"spec": {"nodeSelector": {"disktype": "ssd"}}}}}'
    lands: [beta, beta]
    ```

    Both old pods are deleted, and both new ones run on `beta`.

    The **Timeline** lists your changes to the cluster. Click one to go back to it.

    Your exam task needs a node label, a Deployment and a [node affinity](term:node-affinity).
  zh-Hans: |
    考试时从头写一份清单太慢了。可以先让 kubectl 创建 Deployment，自己只补上调度规则：

    ```sh
    kubectl create deployment demo \
      --image=httpd --replicas=2
    kubectl edit deployment demo
    ```

    第一条命令创建 `demo`，用镜像 `httpd` 运行两个副本。行尾的 `\` 表示命令还没写完，下一行继续。

    `kubectl edit` 会以 YAML 格式打开这个 Deployment。考试中用的编辑器是 vi；这里用的是页面上的编辑器，改完后按**保存**，修改才会提交到集群。如果被拒绝，改正后再保存一次即可。

    打开的内容很长，你只要找到 `containers`，与它对齐写上规则，其余部分不用动。

    ```yaml
      template:
        spec:
          nodeSelector:      # 新增
            disktype: ssd    # 新增
          containers:
    ```

    [Pod 模板](term:template)一改，Deployment 就会分批用新 Pod 替换旧 Pod，这叫**滚动更新**（rollout）。下图用 `kubectl patch` 做了同样的修改，这条命令不需要打开编辑器。

    ```figure
    ```

    两个旧 Pod 都被删除，两个新 Pod 都运行在 `beta` 上。

    **时间线**会列出你对集群做的每次修改，点击就能回到那一步。

    这道考题要用到节点标签、Deployment 和[节点亲和性](term:node-affinity)。
  zh-Hant: |
    考試時從頭寫一份資訊清單太慢了。可以先讓 kubectl 建立 Deployment，自己只補上調度規則：

    ```sh
    kubectl create deployment demo \
      --image=httpd --replicas=2
    kubectl edit deployment demo
    ```

    第一道指令建立 `demo`，用映像檔 `httpd` 執行兩個副本。行尾的 `\` 表示指令還沒寫完，下一行繼續。

    `kubectl edit` 會以 YAML 格式打開這個 Deployment。考試中用的編輯器是 vi；這裡用的是頁面上的編輯器，改完後按**儲存**，修改才會送到叢集。如果被拒絕，改正後再儲存一次即可。

    打開的內容很長，你只要找到 `containers`，與它對齊寫上規則，其餘部分不用動。

    ```yaml
      template:
        spec:
          nodeSelector:      # 新增
            disktype: ssd    # 新增
          containers:
    ```

    [Pod 範本](term:template)一改，Deployment 就會分批用新 Pod 替換舊 Pod，這叫**滾動更新**（rollout）。下圖用 `kubectl patch` 做了同樣的修改，這道指令不需要打開編輯器。

    ```figure
    ```

    兩個舊 Pod 都被刪除，兩個新 Pod 都在 `beta` 上執行。

    **時間軸**會列出你對叢集做的每次修改，點一下就能回到那一步。

    這一題要用到節點標籤、Deployment 和[節點親和性](term:node-affinity)。
nodes:
  controlplane: node-role.kubernetes.io/control-plane=
  node01:
checks:
  - goal:
      en: Give `node01` the label `color=blue`.
      zh-Hans: 给 `node01` 加上标签 `color=blue`。
      zh-Hant: 替 `node01` 加上標籤 `color=blue`。
    object: node/node01
    has: {metadata: {labels: {color: blue}}}
  - goal:
      en: Run a Deployment `blue` with 3 replicas of the image `nginx`.
      zh-Hans: 创建 Deployment `blue`，用镜像 `nginx` 运行 3 个副本。
      zh-Hant: 建立 Deployment `blue`，用映像檔 `nginx` 執行 3 個副本。
    object: deployment/blue
    has: {spec: {replicas: 3, template: {spec: {containers: [{image: "nginx:*"}]}}}}
    pods: deployment/blue
    running: 3
  - goal:
      en: With required node affinity, allow its pods on any node with `color=blue`, and no other. All must run on `node01`.
      zh-Hans: 用节点亲和性的硬策略，让它的 Pod 可以调度到所有带 `color=blue` 的节点，且不会去其他节点。Pod 要全部运行在 `node01` 上。
      zh-Hant: 用節點親和性的硬策略，讓它的 Pod 可以調度到所有帶 `color=blue` 的節點，且不會去其他節點。Pod 要全部在 `node01` 上執行。
    pods: deployment/blue
    uses: [nodeAffinity]
    allowed: color=blue
    runOn: kubernetes.io/hostname=node01
solution: |
  kubectl label node node01 color=blue
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: blue
  spec:
    replicas: 3
    selector:
      matchLabels: {app: blue}
    template:
      metadata:
        labels: {app: blue}
      spec:
        containers:
          - name: blue
            image: nginx
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - key: color
                      operator: In
                      values: [blue]
  EOF
hints:
  - en: Start with `kubectl label node node01 color=blue`. Then use the lesson's two commands, with the goal's name, image and number of replicas.
    zh-Hans: 先运行 `kubectl label node node01 color=blue`。再照着课文里的两条命令做，把名字、镜像和副本数换成目标要求的。
    zh-Hant: 先執行 `kubectl label node node01 color=blue`。再照著課文裡的兩道指令做，把名稱、映像檔和副本數換成目標要求的。
  - en: In the editor, add a line above `containers`, and write `affinity:` with the same six spaces before it. When the rule is complete, press **Save**.
    zh-Hans: 在编辑器里，在 `containers` 上面加一行 `affinity:`，前面同样空六格。规则写完后按**保存**。
    zh-Hant: 在編輯器裡，在 `containers` 上面加一行 `affinity:`，前面同樣空六格。規則寫完後按**儲存**。
  - en: "Nest these fields: `affinity`, `nodeAffinity`, `requiredDuringSchedulingIgnoredDuringExecution`, `nodeSelectorTerms`, `- matchExpressions`. The expression has the key `color`, the operator `In` and the values `[blue]`."
    zh-Hans: 字段从外到内依次是 `affinity`、`nodeAffinity`、`requiredDuringSchedulingIgnoredDuringExecution`、`nodeSelectorTerms`、`- matchExpressions`。表达式的键是 `color`，操作符是 `In`，值是 `[blue]`。
    zh-Hant: 欄位從外到內依序是 `affinity`、`nodeAffinity`、`requiredDuringSchedulingIgnoredDuringExecution`、`nodeSelectorTerms`、`- matchExpressions`。運算式的鍵是 `color`，運算子是 `In`，值是 `[blue]`。
alsoRight:
  - |
    kubectl create deployment blue --image=nginx --replicas=3
    kubectl patch deployment blue -p '
      spec:
        template:
          spec:
            affinity:
              nodeAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  nodeSelectorTerms:
                    - matchExpressions: [{key: color, operator: In, values: [blue]}]'
    kubectl label node node01 color=blue
mistakes:
  - answer: |
      kubectl label node node01 color=blue
      kubectl create deployment blue --image=nginx --replicas=3
    message:
      en: The Deployment runs, but its pods have no rule yet. The node affinity goes into the file that `kubectl edit deployment blue` opens, and counts once **Save** succeeds.
      zh-Hans: Deployment 已经运行了，但 Pod 还没有调度规则。节点亲和性要写进 `kubectl edit deployment blue` 打开的文件里，**保存**成功后才算数。
      zh-Hant: Deployment 已經執行了，但 Pod 還沒有調度規則。節點親和性要寫進 `kubectl edit deployment blue` 打開的檔案裡，**儲存**成功後才算數。
  - replace: {"kubectl label node node01 color=blue\n": ""}
    message:
      en: The pods are Pending, because no node has `color=blue` yet. Give `node01` that label.
      zh-Hans: 还没有节点带 `color=blue`，所以 Pod 处于 Pending。请给 `node01` 加上这个标签。
      zh-Hant: 還沒有節點帶 `color=blue`，所以 Pod 處於 Pending。請替 `node01` 加上這個標籤。
why:
  en: Every pod is made from the template, so every pod has the rule. The scheduler likes to spread replicas, but that is only a score. Filters come first, and `node01` is the only node that passes them.
  zh-Hans: 每个 Pod 都由模板生成，所以都带着这条规则。调度器虽然倾向于把副本分散开，但那只影响打分。过滤在打分之前，而通过过滤的只有 `node01`。
  zh-Hant: 每個 Pod 都由範本產生，所以都帶著這條規則。調度器雖然傾向於把副本分散開，但那只影響評分。過濾在評分之前，而通過過濾的只有 `node01`。
whatIf:
  en: "Run `kubectl edit deployment blue`, change every `app: blue` to `run: nginx`, and press **Save**. It is refused with `field is immutable`: a Deployment's `selector` can never be changed. That is one reason not to paste a tutorial's YAML over yours."
  zh-Hans: "运行 `kubectl edit deployment blue`，把所有 `app: blue` 改成 `run: nginx`，再按**保存**。你会看到报错 `field is immutable`：Deployment 的 `selector` 创建后就不能修改。所以不要直接用教程里的 YAML 覆盖自己的内容。"
  zh-Hant: "執行 `kubectl edit deployment blue`，把所有 `app: blue` 改成 `run: nginx`，再按**儲存**。你會看到錯誤訊息 `field is immutable`：Deployment 的 `selector` 建立後就不能修改。所以不要直接用教學文章裡的 YAML 覆蓋自己的內容。"
