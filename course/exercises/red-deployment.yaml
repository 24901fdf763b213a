id: red-deployment
kind: terminal
title:
  en: Generate a manifest with --dry-run
  zh-Hans: 用 --dry-run 生成清单
  zh-Hant: 用 --dry-run 產生資訊清單
topic: taints
shows: [pods, labels, taints, terminal, apply, files, timeline, cheat-sheet, verdicts]
lesson:
  en: |
    With `create` and then `edit`, the first pods start before your rule is there, perhaps on the wrong nodes. To avoid
    that, have kubectl write a manifest, and add the rule before you [apply](term:apply) it.

    ```sh
    kubectl create deployment demo \
      --image=httpd --replicas=3 \
      --dry-run=client -o yaml > demo.yaml
    ```

    - `--dry-run=client` builds the Deployment, but creates nothing in the cluster.
    - `-o yaml` prints it as YAML.
    - `> demo.yaml` puts that text in a file.

    Next, open the file, and add your rules in line with `containers`:

    ```sh
    vi demo.yaml
    ```

    Here `vi` opens the page's editor, which saves as you type. Each file has a tab, and the buttons beside the tabs
    add, rename and delete files.

    A file alone changes nothing. Press **Apply**, or run:

    ```sh
    kubectl apply -f demo.yaml
    ```

    Your exam task is to run `red` on the [control plane](term:control-plane). Look at that node's labels **and** its
    taints first, with `kubectl describe node controlplane`.
  zh-Hans: |
    先 `create` 再 `edit` 有个缺点：规则还没加上，第一批 Pod 就已经启动了，可能跑到不该去的节点上。更稳妥的做法是让 kubectl 先生成清单，补好规则再[应用](term:apply)。

    ```sh
    kubectl create deployment demo \
      --image=httpd --replicas=3 \
      --dry-run=client -o yaml > demo.yaml
    ```

    - `--dry-run=client`：只生成 Deployment 的内容，不在集群里创建。
    - `-o yaml`：以 YAML 格式输出。
    - `> demo.yaml`：把输出写进文件。

    接着打开文件，与 `containers` 对齐写上规则：

    ```sh
    vi demo.yaml
    ```

    在这里，`vi` 打开的是页面上的编辑器，输入的内容会自动保存。每个文件有一个标签页，旁边的按钮可以新建、重命名和删除文件。

    只改文件，集群不会有任何变化。还要按**应用**，或者运行：

    ```sh
    kubectl apply -f demo.yaml
    ```

    这道考题要求让 `red` 在[控制平面](term:control-plane)节点上运行。请先用 `kubectl describe node controlplane` 查看这个节点，标签**和**污点都要看。
  zh-Hant: |
    先 `create` 再 `edit` 有個缺點：規則還沒加上，第一批 Pod 就已經啟動了，可能跑到不該去的節點上。更穩妥的做法是讓 kubectl 先產生資訊清單，補好規則再[套用](term:apply)。

    ```sh
    kubectl create deployment demo \
      --image=httpd --replicas=3 \
      --dry-run=client -o yaml > demo.yaml
    ```

    - `--dry-run=client`：只產生 Deployment 的內容，不在叢集裡建立。
    - `-o yaml`：以 YAML 格式輸出。
    - `> demo.yaml`：把輸出寫進檔案。

    接著打開檔案，與 `containers` 對齊寫上規則：

    ```sh
    vi demo.yaml
    ```

    在這裡，`vi` 打開的是頁面上的編輯器，輸入的內容會自動儲存。每個檔案有一個分頁，旁邊的按鈕可以新增、重新命名和刪除檔案。

    只改檔案，叢集不會有任何變化。還要按**套用**，或者執行：

    ```sh
    kubectl apply -f demo.yaml
    ```

    這一題要求讓 `red` 在[控制平面](term:control-plane)節點上執行。請先用 `kubectl describe node controlplane` 查看這個節點，標籤**和**污點都要看。
myth:
  en: The control plane's taint is `PreferNoSchedule`, so a pod with nowhere else to go may use it.
  zh-Hans: 控制平面的污点是 `PreferNoSchedule`，Pod 无处可去时就能用它。
  zh-Hant: 控制平面的污點是 `PreferNoSchedule`，Pod 無處可去時就能用它。
truth:
  en: In a standard cluster it is `NoSchedule`, so without a toleration the pod stays Pending.
  zh-Hans: 在标准集群里，这个污点是 `NoSchedule`，没有容忍的 Pod 会一直 Pending。
  zh-Hant: 在標準叢集裡，這個污點是 `NoSchedule`，沒有容忍的 Pod 會一直 Pending。
nodes:
  controlplane: node-role.kubernetes.io/control-plane= node-role.kubernetes.io/control-plane:NoSchedule
  node01: color=blue
fixed: [node]
checks:
  - goal:
      en: Run a Deployment `red` with 2 replicas of the image `nginx`. Don't change the nodes.
      zh-Hans: 创建 Deployment `red`，用镜像 `nginx` 运行 2 个副本。不要修改节点。
      zh-Hant: 建立 Deployment `red`，用映像檔 `nginx` 執行 2 個副本。不要修改節點。
    object: deployment/red
    has: {spec: {replicas: 2, template: {spec: {containers: [{image: "nginx:*"}]}}}}
    pods: deployment/red
    running: 2
  - goal:
      en: Allow its pods on any node with the label `node-role.kubernetes.io/control-plane`, whatever its value, and no other.
      zh-Hans: 让它的 Pod 可以调度到所有带 `node-role.kubernetes.io/control-plane` 标签的节点（值不限），且不会去其他节点。
      zh-Hant: 讓它的 Pod 可以調度到所有帶 `node-role.kubernetes.io/control-plane` 標籤的節點（值不限），且不會去其他節點。
    pods: deployment/red
    allowed: node-role.kubernetes.io/control-plane
  - goal:
      en: Tolerate the taint on `controlplane`, but not every taint.
      zh-Hans: 容忍 `controlplane` 上的污点，但不要容忍所有污点。
      zh-Hant: 容忍 `controlplane` 上的污點，但不要容忍所有污點。
    pods: deployment/red
    tolerates: [node-role.kubernetes.io/control-plane:NoSchedule]
solution: |
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: red
  spec:
    replicas: 2
    selector:
      matchLabels: {app: red}
    template:
      metadata:
        labels: {app: red}
      spec:
        containers:
          - name: red
            image: nginx
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - key: node-role.kubernetes.io/control-plane
                      operator: Exists
        tolerations:
          - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
  EOF
hints:
  - en: "`controlplane` has a label and a taint with the same key, and neither has a value. The pods need one rule for each."
    zh-Hans: "`controlplane` 上有一个标签和一个污点，键相同，都没有值。Pod 要为它们各写一条规则。"
    zh-Hant: "`controlplane` 上有一個標籤和一個污點，鍵相同，都沒有值。Pod 要為它們各寫一條規則。"
  - en: For the label, use required node affinity with the operator `Exists`, and no `values`.
    zh-Hans: 针对标签，用节点亲和性的硬策略，操作符选 `Exists`，不写 `values`。
    zh-Hant: 針對標籤，用節點親和性的硬策略，運算子選 `Exists`，不寫 `values`。
  - en: For the taint, add a toleration with that key and the effect `NoSchedule`. Both `affinity` and `tolerations` go in line with `containers`. Then apply the file.
    zh-Hans: 针对污点，加一条键相同、效果为 `NoSchedule` 的容忍。`affinity` 和 `tolerations` 都与 `containers` 对齐。写完后记得应用文件。
    zh-Hant: 針對污點，加一條鍵相同、效果為 `NoSchedule` 的容忍。`affinity` 和 `tolerations` 都與 `containers` 對齊。寫完後記得套用檔案。
alsoRight:
  - replace: {"effect: NoSchedule": "operator: Exists"}
mistakes:
  - replace: {"      tolerations:\n        - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}\n": ""}
    message:
      en: The affinity is right, but the node's taint keeps the pods away. Add a toleration for that taint.
      zh-Hans: 亲和性写对了，但节点的污点挡住了 Pod。请再加一条对应的容忍。
      zh-Hant: 親和性寫對了，但節點的污點擋住了 Pod。請再加一條對應的容忍。
  - replace: {"{key: node-role.kubernetes.io/control-plane": "{key: node-role.kubernetes.io/master"}
    message:
      en: Older tutorials tolerate the `master` key, which is no longer used. Copy the key of the taint that this node has.
      zh-Hans: 旧教程容忍的是 `master` 这个键，它已经不再使用。请照抄这个节点上实际的污点键。
      zh-Hant: 舊教學容忍的是 `master` 這個鍵，它已經不再使用。請照抄這個節點上實際的污點鍵。
  - answer: kubectl taint node controlplane node-role.kubernetes.io/control-plane-
    message:
      en: Removing the taint opens the control-plane node to every pod. Undo that, and give `red` a toleration instead.
      zh-Hans: 删除污点后，任何 Pod 都能去控制平面节点了。请撤销，改为给 `red` 加上容忍。
      zh-Hant: 刪除污點後，任何 Pod 都能去控制平面節點了。請復原，改為替 `red` 加上容忍。
  - replace: {"operator: Exists": "operator: In\n                    values: [\"true\"]"}
    message:
      en: On this node the label's value is empty, so that value doesn't match. Use `Exists`, which asks only for the key.
      zh-Hans: 这个节点上该标签的值是空的，和你写的值对不上。请改用 `Exists`，它只要求键存在。
      zh-Hant: 這個節點上該標籤的值是空的，和你寫的值對不上。請改用 `Exists`，它只要求鍵存在。
why:
  en: The two rules do different jobs. The affinity keeps the pods off `node01`, which lacks the label. The toleration lets them onto `controlplane`. With the affinity alone they would stay Pending, and with the toleration alone they could use either node.
  zh-Hans: 两条规则各管一件事：`node01` 没有这个标签，亲和性把它排除了；容忍则让 Pod 能进入 `controlplane`。只有亲和性，Pod 会一直 Pending；只有容忍，Pod 两个节点都可能去。
  zh-Hant: 兩條規則各管一件事：`node01` 沒有這個標籤，親和性把它排除了；容忍則讓 Pod 能進入 `controlplane`。只有親和性，Pod 會一直 Pending；只有容忍，Pod 兩個節點都可能去。
whatIf:
  en: Run `kubectl edit deployment red`, remove the toleration, and press **Save**. The first new pod stays Pending, so the rollout waits and keeps the old pods. `kubectl rollout undo deployment red` brings back the previous template.
  zh-Hans: 运行 `kubectl edit deployment red`，删掉容忍，再按**保存**。第一个新 Pod 一直 Pending，所以滚动更新会停下来等待，旧 Pod 继续运行。用 `kubectl rollout undo deployment red` 可以回滚到上一版模板。
  zh-Hant: 執行 `kubectl edit deployment red`，刪掉容忍，再按**儲存**。第一個新 Pod 一直 Pending，所以滾動更新會停下來等待，舊 Pod 繼續執行。用 `kubectl rollout undo deployment red` 可以復原到上一版範本。
