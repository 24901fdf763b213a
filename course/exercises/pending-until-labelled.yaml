id: pending-until-labelled
kind: terminal
title:
  en: Why is it Pending?
  zh-Hans: 为什么一直 Pending？
  zh-Hant: 為什麼一直 Pending？
teaches:
  namespace:
    name: {en: namespace, zh-Hans: 命名空间, zh-Hant: 命名空間}
    means:
      en: A named group of objects inside a cluster. kubectl looks only in `default`, unless you name another with `-n`. Nodes are in no namespace.
      zh-Hans: 集群内对象的分组。除非用 `-n` 指定，kubectl 只查看 `default` 命名空间。节点不属于任何命名空间。
      zh-Hant: 叢集內物件的分組。除非用 `-n` 指定，kubectl 只查看 `default` 命名空間。節點不屬於任何命名空間。
    words: [namespace, namespaces, 命名空间, 命名空間]
lesson:
  en: |
    Someone installed the **Deployment** `portal`, which keeps a set number of identical pods running. It lives in the
    **namespace** `test`, and `kubectl` looks only in `default` unless you add `-n`.

    Its pod won't start. The events at the end of `describe` say which filter refused the nodes, and the YAML shows the
    rule:

    ```sh
    kubectl get pods -n test
    kubectl describe pods -n test
    kubectl get deploy -n test -o yaml
    ```
  zh-Hans: |
    有人部署了名为 `portal` 的 **Deployment**，它负责维持指定数量的相同 Pod。它位于**命名空间** `test` 中；不加 `-n` 时，`kubectl` 只查看 `default`。

    它的 Pod 迟迟没有启动。`describe` 末尾的事件会说明节点被哪项过滤拒绝，YAML 里则能看到具体规则：

    ```sh
    kubectl get pods -n test
    kubectl describe pods -n test
    kubectl get deploy -n test -o yaml
    ```
  zh-Hant: |
    有人部署了名為 `portal` 的 **Deployment**，它負責維持指定數量的相同 Pod。它位於**命名空間** `test`；沒加 `-n` 時，`kubectl` 只會查看 `default`。

    它的 Pod 遲遲沒有啟動。`describe` 結尾的事件會說明節點被哪一項過濾擋下，YAML 裡則看得到實際的規則：

    ```sh
    kubectl get pods -n test
    kubectl describe pods -n test
    kubectl get deploy -n test -o yaml
    ```
myth:
  en: Tolerating `node-role.kubernetes.io/master` opens the control-plane node.
  zh-Hans: 容忍 `node-role.kubernetes.io/master` 就能调度到控制平面节点。
  zh-Hant: 容忍 `node-role.kubernetes.io/master` 就能調度到控制平面節點。
nodes:
  master: node-role.kubernetes.io/control-plane= node-role.kubernetes.io/control-plane:NoSchedule
  node1:
objects: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: portal
    namespace: test
  spec:
    replicas: 1
    selector:
      matchLabels: {app: portal}
    template:
      metadata:
        labels: {app: portal}
      spec:
        containers:
          - name: portal
            image: nginx:1.29
        tolerations:
          - {key: node-role.kubernetes.io/master, effect: NoSchedule}
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - {key: role, operator: In, values: [edge]}
editable: [node metadata.labels]
checks:
  - goal:
      en: The pod of `portal` runs. Change only the nodes' labels.
      zh-Hans: 让 `portal` 的 Pod 运行起来。只能修改节点的标签。
      zh-Hant: 讓 `portal` 的 Pod 執行起來。只能修改節點的標籤。
    pods: deployment/portal
    namespace: test
    running: 1
solution: |
  kubectl describe pods -n test
  kubectl label node node1 role=edge
hints:
  - en: The event gives two reasons. `master` has a taint, a “keep out” sign that a later chapter explains. The other node doesn't match the pod's node affinity.
    zh-Hans: 事件给出了两个原因。`master` 带有污点，相当于“请勿入内”的牌子，后面的章节会讲。另一个节点则不满足 Pod 的节点亲和性。
    zh-Hant: 事件列出了兩個原因。`master` 帶有污點，相當於「請勿進入」的告示，後面的章節會介紹。另一個節點則不符合 Pod 的節點親和性。
  - en: Find `matchExpressions` in the Deployment's YAML. Which key and value does it want?
    zh-Hans: 在 Deployment 的 YAML 里找到 `matchExpressions`，看看它要的是哪个键、哪个值。
    zh-Hant: 在 Deployment 的 YAML 裡找到 `matchExpressions`，看看它要的是哪個鍵、哪個值。
  - en: Give `node1` the label `role=edge`, with `kubectl label node`.
    zh-Hans: 用 `kubectl label node` 给 `node1` 打上 `role=edge` 标签。
    zh-Hant: 用 `kubectl label node` 替 `node1` 加上 `role=edge` 標籤。
alsoRight:
  - kubectl label nodes --all role=edge
mistakes:
  - answer: kubectl label node master role=edge
    message:
      en: The pod still waits. It needs `role=edge` on a node that will have it, and `master` keeps ordinary pods out.
      zh-Hans: Pod 还在等待。`role=edge` 必须打在愿意接收它的节点上，而 `master` 不接收普通 Pod。
      zh-Hant: Pod 還在等待。`role=edge` 必須加在願意接收它的節點上，而 `master` 不接收一般的 Pod。
  - answer: |
      kubectl taint node master node-role.kubernetes.io/control-plane:NoSchedule-
      kubectl label node master role=edge
    message:
      en: That opens the control plane to every pod. A label on the other node is all it takes.
      zh-Hans: 这会让控制平面对所有 Pod 敞开。其实给另一个节点打个标签就够了。
      zh-Hant: 這會讓控制平面對所有 Pod 敞開。其實替另一個節點加個標籤就夠了。
why:
  en: "A rule that no node meets is not an error, so the pod was accepted and waited until `node1` matched. `master` was never a candidate: its taint is named `control-plane`, and the pod tolerates only the retired `master` key."
  zh-Hans: 规则没有节点满足并不算错误，所以 Pod 被正常创建，一直等到 `node1` 符合条件。`master` 从来就不是候选：它的污点叫 `control-plane`，而 Pod 容忍的只是已废弃的 `master` 键。
  zh-Hant: 規則沒有節點符合並不算錯誤，所以 Pod 照常建立，一直等到 `node1` 符合條件。`master` 從來就不是候選：它的污點叫做 `control-plane`，而 Pod 容忍的只是已停用的 `master` 鍵。
whatIf:
  en: Take the label away with `kubectl label node node1 role-`. The pod stays, which is what `IgnoredDuringExecution` means. Now run `kubectl delete pods --all -n test` and watch its replacement.
  zh-Hans: 用 `kubectl label node node1 role-` 去掉标签。Pod 仍在运行，这就是 `IgnoredDuringExecution` 的含义。再运行 `kubectl delete pods --all -n test`，看看新建的 Pod 会怎样。
  zh-Hant: 用 `kubectl label node node1 role-` 移除標籤。Pod 仍在執行，這就是 `IgnoredDuringExecution` 的意思。接著執行 `kubectl delete pods --all -n test`，看看遞補的 Pod 會怎樣。
