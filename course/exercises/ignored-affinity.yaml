id: ignored-affinity
kind: fix
title:
  en: The rule that did nothing
  zh-Hans: 形同虚设的规则
  zh-Hant: 形同虛設的規則
lesson:
  en: |
    **The report:** “The indexer is slow. It is running on a spinning disk, although its manifest requires an SSD.”

    You find that the release script applies it with `--validate=false`, which someone added to silence an error. With
    that flag, Kubernetes drops any field that it doesn't know, and carries on. Here the manifest is read strictly, so
    the error is back. Mend its cause.
  zh-Hans: |
    **故障报告：**“索引服务很慢。清单里明明要求 SSD，它却运行在机械硬盘上。”

    你发现发布脚本在应用清单时带着 `--validate=false`，那是有人为了消除报错加上的。有了这个参数，Kubernetes 会丢弃不认识的字段，然后照常继续。这里会严格校验清单，所以报错又出现了。请从根源上修复。
  zh-Hant: |
    **問題回報：**「索引服務很慢。YAML 裡明明要求 SSD，它卻在傳統硬碟上執行。」

    你發現發布腳本套用時帶著 `--validate=false`，那是有人為了消除錯誤訊息而加上的。有了這個參數，Kubernetes 會丟掉不認得的欄位，然後照常繼續。這裡會嚴格驗證，所以錯誤又出現了。請從根本修正。
myth:
  en: Affinity written under a Deployment's `spec` applies to its pods.
  zh-Hans: 写在 Deployment 的 `spec` 下的亲和性会作用于它的 Pod。
  zh-Hant: 寫在 Deployment 的 `spec` 底下的親和性會套用到它的 Pod。
nodes:
  node1: disktype=hdd
  node2: disktype=ssd
file: indexer.yaml
checks:
  - goal:
      en: The indexer's pods may run exactly where `disktype=ssd`.
      zh-Hans: 索引服务的 Pod 能且只能运行在 `disktype=ssd` 的节点上。
      zh-Hant: 索引服務的 Pod 可以且只能在 `disktype=ssd` 的節點上執行。
    allowed: disktype=ssd
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: indexer
  spec:
    replicas: 1
    selector:
      matchLabels: {app: indexer}
    template:
      metadata:
        labels: {app: indexer}
      spec:
        containers:
          - name: indexer
            image: nginx:1.29
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: disktype
                  operator: In
                  values: [ssd]
solution: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: indexer
  spec:
    replicas: 1
    selector:
      matchLabels: {app: indexer}
    template:
      metadata:
        labels: {app: indexer}
      spec:
        containers:
          - name: indexer
            image: nginx:1.29
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - key: disktype
                      operator: In
                      values: [ssd]
hints:
  - en: "There are two `spec`s: the Deployment's and the pod's. Which one holds `affinity` now?"
    zh-Hans: 这里有两个 `spec`：一个是 Deployment 的，一个是 Pod 的。`affinity` 现在在哪一个下面？
    zh-Hant: 這裡有兩個 `spec`：一個是 Deployment 的，一個是 Pod 的。`affinity` 現在在哪一個底下？
  - en: Indent the whole block by four more spaces, so that `affinity` is in line with `containers`.
    zh-Hans: 把整段再缩进四个空格，让 `affinity` 与 `containers` 对齐。
    zh-Hant: 把整段再縮排四個空格，讓 `affinity` 與 `containers` 對齊。
alsoRight:
  - spec: {affinity: null, nodeSelector: {disktype: ssd}}
mistakes:
  - spec: {affinity: null}
    message:
      en: The error is gone, and so is the rule, just as with `--validate=false`. Move it instead.
      zh-Hans: 报错没了，规则也没了，和 `--validate=false` 的效果一样。应该移动它，而不是删掉。
      zh-Hant: 錯誤不見了，規則也不見了，和 `--validate=false` 的效果一樣。應該搬動它，而不是刪掉。
  - replace: {"      affinity:": "    affinity:"}
    message:
      en: A field is still in the wrong place. `affinity` belongs in the `spec` inside `template`.
      zh-Hans: 仍有字段放错了位置。`affinity` 应该在 `template` 里面的那个 `spec` 下。
      zh-Hant: 仍有欄位放錯位置。`affinity` 應該在 `template` 裡面的那個 `spec` 底下。
why:
  en: "The scheduler sees only pods, and a pod gets only what is under `template`. The outer `spec` is about the Deployment itself: how many replicas, and how to replace them."
  zh-Hans: 调度器只看 Pod，而 Pod 只会得到 `template` 下的内容。外层的 `spec` 描述的是 Deployment 本身：要几个副本、怎样替换。
  zh-Hant: 調度器只看 Pod，而 Pod 只會拿到 `template` 底下的內容。外層的 `spec` 描述的是 Deployment 本身：要幾個副本、怎麼汰換。
whatIf:
  en: Move the block back, and run `kubectl apply -f indexer.yaml --validate=false`. Then look for the rule in `kubectl get deployment indexer -o yaml`.
  zh-Hans: 把这一段移回原处，运行 `kubectl apply -f indexer.yaml --validate=false`。再到 `kubectl get deployment indexer -o yaml` 的 `spec` 里找找这条规则。
  zh-Hant: 把這一段搬回原處，執行 `kubectl apply -f indexer.yaml --validate=false`。再到 `kubectl get deployment indexer -o yaml` 的 `spec` 裡找找這條規則。
