id: blue-deployment
kind: terminal
title:
  en: The blue Deployment
  zh-Hans: 部署 blue
  zh-Hant: 部署 blue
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
    In an exam, let `kubectl` write the boilerplate. Create the Deployment with one command, then open it in the editor
    and add the rule:

    ```sh
    kubectl create deployment NAME \
      --image=IMAGE --replicas=2
    kubectl edit deployment NAME
    ```

    Placement rules belong to the pods, so they go under `spec.template.spec`. When you save a change to that template,
    the Deployment replaces its pods with new ones.
  zh-Hans: |
    考试时，样板内容交给 `kubectl` 生成就好。先用一条命令创建 Deployment，再在编辑器里打开它，加上规则：

    ```sh
    kubectl create deployment NAME \
      --image=IMAGE --replicas=2
    kubectl edit deployment NAME
    ```

    调度规则属于 Pod，所以要写在 `spec.template.spec` 下。这份模板的改动一经保存，Deployment 就会用新 Pod 替换旧 Pod。
  zh-Hant: |
    考試時，制式內容交給 `kubectl` 產生就好。先用一道指令建立 Deployment，再用編輯器打開它，加上規則：

    ```sh
    kubectl create deployment NAME \
      --image=IMAGE --replicas=2
    kubectl edit deployment NAME
    ```

    調度規則屬於 Pod，所以要寫在 `spec.template.spec` 底下。這份範本的變更一經儲存，Deployment 就會用新的 Pod 汰換舊的。
nodes:
  controlplane: node-role.kubernetes.io/control-plane=
  node01:
checks:
  - goal:
      en: "`node01` has the label `color=blue`."
      zh-Hans: "`node01` 带有标签 `color=blue`。"
      zh-Hant: "`node01` 帶有標籤 `color=blue`。"
    object: node/node01
    has: {metadata: {labels: {color: blue}}}
  - goal:
      en: A Deployment `blue` runs 3 replicas of the image `nginx`.
      zh-Hans: Deployment `blue` 使用镜像 `nginx`，运行 3 个副本。
      zh-Hant: Deployment `blue` 使用映像檔 `nginx`，執行 3 個副本。
    object: deployment/blue
    has: {spec: {replicas: 3, template: {spec: {containers: [{image: "nginx:*"}]}}}}
    pods: deployment/blue
    running: 3
  - goal:
      en: By required node affinity, its pods may run exactly where `color=blue`, and all are on `node01`.
      zh-Hans: 通过硬性节点亲和性，让它的 Pod 能且只能运行在 `color=blue` 的节点上，且全部位于 `node01`。
      zh-Hant: 透過硬性節點親和性，讓它的 Pod 可以且只能在 `color=blue` 的節點上執行，而且全部位於 `node01`。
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
  - en: "Three steps: `kubectl label`, `kubectl create deployment`, `kubectl edit`."
    zh-Hans: 分三步：`kubectl label`、`kubectl create deployment`、`kubectl edit`。
    zh-Hant: 分三步：`kubectl label`、`kubectl create deployment`、`kubectl edit`。
  - en: In the editor, find `containers` and add `affinity` in line with it. Leave the `selector` as it is.
    zh-Hans: 在编辑器里找到 `containers`，在与它对齐的位置加上 `affinity`。`selector` 不要动。
    zh-Hant: 在編輯器裡找到 `containers`，在與它對齊的位置加上 `affinity`。`selector` 不要動。
  - en: The path is `affinity`, `nodeAffinity`, `required…`, `nodeSelectorTerms`, `matchExpressions`. The expression is `color`, `In`, `[blue]`.
    zh-Hans: 层级依次是 `affinity`、`nodeAffinity`、`required…`、`nodeSelectorTerms`、`matchExpressions`。表达式是 `color`、`In`、`[blue]`。
    zh-Hant: 層級依序是 `affinity`、`nodeAffinity`、`required…`、`nodeSelectorTerms`、`matchExpressions`。運算式是 `color`、`In`、`[blue]`。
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
      en: The name `blue` means nothing to the scheduler. The pod template still needs its node affinity.
      zh-Hans: "`blue` 这个名字对调度器毫无意义，Pod 模板里还需要写上节点亲和性。"
      zh-Hant: "`blue` 這個名稱對調度器毫無意義，Pod 範本裡還需要寫上節點親和性。"
  - replace: {"kubectl label node node01 color=blue\n": ""}
    message:
      en: The pods are waiting for a blue node. Label `node01`.
      zh-Hans: Pod 正在等一个蓝色节点。请给 `node01` 打上标签。
      zh-Hant: Pod 正在等一個藍色節點。請替 `node01` 加上標籤。
why:
  en: "Every pod is made from the template, so every pod carries the rule. Only `node01` has the label, which outweighs the scheduler's habit of spreading replicas: filters come before scores."
  zh-Hans: 每个 Pod 都由模板生成，所以都带着这条规则。只有 `node01` 有这个标签，调度器再想分散副本也没用：过滤先于打分。
  zh-Hant: 每個 Pod 都由範本產生，所以都帶著這條規則。只有 `node01` 有這個標籤，調度器再想分散副本也沒用：過濾先於評分。
whatIf:
  en: "Run `kubectl edit deployment blue`, change every `app: blue` to `run: nginx`, and save. A Deployment's selector can never be changed, which is why pasting someone else's YAML over yours can fail."
  zh-Hans: "运行 `kubectl edit deployment blue`，把所有 `app: blue` 改成 `run: nginx` 后保存。Deployment 的选择器创建后不可修改，所以直接粘贴别人的 YAML 可能会失败。"
  zh-Hant: "執行 `kubectl edit deployment blue`，把所有 `app: blue` 改成 `run: nginx` 後儲存。Deployment 的選擇器建立後就不能修改，所以直接貼上別人的 YAML 可能會失敗。"
