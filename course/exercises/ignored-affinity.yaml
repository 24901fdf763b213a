id: ignored-affinity
kind: fix
title:
  en: A node affinity that has no effect
  zh-Hans: 不起作用的节点亲和性
  zh-Hant: 沒有作用的節點親和性
topic: node-affinity
shows: [pods, labels, apply, terminal, cheat-sheet, verdicts]
lesson:
  en: |
    To be on call is to be the person who is asked when something breaks. Each exercise in this chapter starts with a
    report. Find the cause first, and then mend it.

    > The indexer is slow. It runs on a spinning disk, although its manifest requires an SSD.

    When a rule seems to do nothing, check that it reached the pod at all. The [API server](term:api-server) checks each
    manifest, and normally refuses one with a field that it doesn't expect.

    But the indexer is installed by a script, and someone has added `--validate=false` to its `kubectl apply` to silence
    an error. With that flag, an unexpected field is dropped without a word, and the rest is accepted.

    Here the manifest is checked as usual, so the error is back. Read it: it names a field and a line. Then ask where
    Kubernetes expects that field.
  zh-Hans: |
    值班，就是出了问题由你来处理。本章的每道题都从一份故障报告开始，请先找出原因，再动手修复。

    > 索引服务很慢。清单里明明要求 SSD，它却运行在机械硬盘上。

    一条规则看起来不起作用时，先要确认它到底有没有传到 Pod 上。[API 服务器](term:api-server)会检查每份清单，遇到不认识的字段，通常会直接拒绝。

    不过，索引服务是用脚本部署的。有人为了消除一条报错，给脚本里的 `kubectl apply` 加上了 `--validate=false`。有了这个参数，不认识的字段会被悄悄丢弃，其余内容照常生效。

    这里会照常检查清单，所以那条报错又出现了。请读一读：它指出了是哪个字段、在哪一行。再想想这个字段应该写在哪里。
  zh-Hant: |
    值班，就是出了問題由你來處理。本章的每一題都從一份問題回報開始，請先找出原因，再動手修正。

    > 索引服務很慢。資訊清單裡明明要求 SSD，它卻在傳統硬碟上執行。

    一條規則看起來沒有作用時，先要確認它到底有沒有傳到 Pod 上。[API 伺服器](term:api-server)會檢查每份資訊清單，遇到不認得的欄位，通常會直接拒絕。

    不過，索引服務是用腳本部署的。有人為了消除一則錯誤訊息，替腳本裡的 `kubectl apply` 加上了 `--validate=false`。有了這個參數，不認得的欄位會被悄悄丟棄，其餘內容照常生效。

    這裡會照常檢查資訊清單，所以那則錯誤訊息又出現了。請讀一讀：它指出了是哪個欄位、在哪一行。再想想這個欄位應該寫在哪裡。
myth:
  en: Affinity written under a Deployment's `spec` applies to its pods.
  zh-Hans: 写在 Deployment 的 `spec` 下的亲和性会作用于它的 Pod。
  zh-Hant: 寫在 Deployment 的 `spec` 底下的親和性會套用到它的 Pod。
truth:
  en: Pods get only what is in the pod template, so their rules go under `spec.template.spec`.
  zh-Hans: Pod 只会得到 Pod 模板里的内容，所以规则要写在 `spec.template.spec` 下。
  zh-Hant: Pod 只會得到 Pod 範本裡的內容，所以規則要寫在 `spec.template.spec` 下。
nodes:
  node1: disktype=hdd
  node2: disktype=ssd
file: indexer.yaml
checks:
  - goal:
      en: Let the indexer's pods run on any node with `disktype=ssd`, and on no other.
      zh-Hans: 让索引服务的 Pod 可以调度到所有带 `disktype=ssd` 的节点，且不会去其他节点。
      zh-Hant: 讓索引服務的 Pod 可以調度到所有帶 `disktype=ssd` 的節點，且不會去其他節點。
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
  - en: Indent `affinity` and every line under it by four more spaces, so that `affinity` is in line with `containers`.
    zh-Hans: 把 `affinity` 和它下面的每一行都再缩进四个空格，让 `affinity` 与 `containers` 对齐。
    zh-Hant: 把 `affinity` 和它下面的每一行都再縮排四個空格，讓 `affinity` 與 `containers` 對齊。
alsoRight:
  - spec: {affinity: null, nodeSelector: {disktype: ssd}}
mistakes:
  - spec: {affinity: null}
    message:
      en: The error is gone, but so is the rule, just as with `--validate=false`. Move the rule instead of deleting it.
      zh-Hans: 报错没了，但规则也没了，效果和 `--validate=false` 一样。请移动这条规则，不要删除它。
      zh-Hant: 錯誤訊息沒了，但規則也沒了，效果和 `--validate=false` 一樣。請移動這條規則，不要刪除它。
  - replace: {"      affinity:": "    affinity:"}
    message:
      en: "`affinity` is still in the wrong place. It belongs in the `spec` inside `template`, in line with `containers`."
      zh-Hans: "`affinity` 的位置还是不对。它应该在 `template` 里面的 `spec` 下，与 `containers` 对齐。"
      zh-Hant: "`affinity` 的位置還是不對。它應該在 `template` 裡面的 `spec` 下，與 `containers` 對齊。"
why:
  en: "`affinity` stood in the outer `spec`, which is about the Deployment itself and has no such field. So it was dropped, and the pod had no rule. The scheduler sees only pods, and a pod gets only what is under `template`."
  zh-Hans: "`affinity` 原先写在外层的 `spec` 里。那一层描述的是 Deployment 本身，没有这个字段，所以它被丢弃了，Pod 上根本没有规则。调度器只看 Pod，而 Pod 只会得到 `template` 下的内容。"
  zh-Hant: "`affinity` 原先寫在外層的 `spec` 裡。那一層描述的是 Deployment 本身，沒有這個欄位，所以它被丟棄了，Pod 上根本沒有規則。調度器只看 Pod，而 Pod 只會得到 `template` 下的內容。"
whatIf:
  en: Move the block back, and run `kubectl apply -f indexer.yaml --validate=false`. It is accepted. Now run `kubectl get pods -o yaml`. Can you find `affinity` in the pod?
  zh-Hans: 把这一段移回原处，运行 `kubectl apply -f indexer.yaml --validate=false`，命令会成功。再运行 `kubectl get pods -o yaml`，在 Pod 里还找得到 `affinity` 吗？
  zh-Hant: 把這一段移回原處，執行 `kubectl apply -f indexer.yaml --validate=false`，指令會成功。再執行 `kubectl get pods -o yaml`，在 Pod 裡還找得到 `affinity` 嗎？
