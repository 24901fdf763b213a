id: red-deployment
kind: terminal
title:
  en: The red Deployment
  zh-Hans: 部署 red
  zh-Hant: 部署 red
lesson:
  en: |
    This time, have `kubectl` write a file, edit that, and apply it:

    ```sh
    kubectl create deployment NAME \
      --image=IMAGE --replicas=2 \
      --dry-run=client -o yaml \
      > red.yaml
    vi red.yaml
    kubectl apply -f red.yaml
    ```

    `red` must run on the control plane. Look at that node's label **and** its taint.
  zh-Hans: |
    这一次，让 `kubectl` 把清单写进文件，编辑之后再应用：

    ```sh
    kubectl create deployment NAME \
      --image=IMAGE --replicas=2 \
      --dry-run=client -o yaml \
      > red.yaml
    vi red.yaml
    kubectl apply -f red.yaml
    ```

    `red` 必须运行在控制平面上。该节点的标签**和**污点都要看。
  zh-Hant: |
    這一次，讓 `kubectl` 把內容寫進檔案，編輯之後再套用：

    ```sh
    kubectl create deployment NAME \
      --image=IMAGE --replicas=2 \
      --dry-run=client -o yaml \
      > red.yaml
    vi red.yaml
    kubectl apply -f red.yaml
    ```

    `red` 必須在控制平面上執行。該節點的標籤**和**污點都要看。
myth:
  en: The control plane's taint is `PreferNoSchedule`, so a pod with nowhere else to go may use it.
  zh-Hans: 控制平面的污点是 `PreferNoSchedule`，Pod 无处可去时就能用它。
  zh-Hant: 控制平面的污點是 `PreferNoSchedule`，Pod 無處可去時就能用它。
nodes:
  controlplane: node-role.kubernetes.io/control-plane= node-role.kubernetes.io/control-plane:NoSchedule
  node01: color=blue
fixed: [node]
checks:
  - goal:
      en: A Deployment `red` runs 2 replicas of the image `nginx`. Leave the nodes as they are.
      zh-Hans: Deployment `red` 使用镜像 `nginx`，运行 2 个副本。不要改动节点。
      zh-Hant: Deployment `red` 使用映像檔 `nginx`，執行 2 個副本。不要更動節點。
    object: deployment/red
    has: {spec: {replicas: 2, template: {spec: {containers: [{image: "nginx:*"}]}}}}
    pods: deployment/red
    running: 2
  - goal:
      en: Its pods may run exactly where there is a label `node-role.kubernetes.io/control-plane`, whatever its value.
      zh-Hans: 它的 Pod 能且只能运行在带有 `node-role.kubernetes.io/control-plane` 标签的节点上，不论取值。
      zh-Hant: 它的 Pod 可以且只能在帶有 `node-role.kubernetes.io/control-plane` 標籤的節點上執行，不論值是什麼。
    pods: deployment/red
    allowed: node-role.kubernetes.io/control-plane
  - goal:
      en: They tolerate that node's taint, but not every taint there is.
      zh-Hans: 它们容忍该节点的污点，但不是容忍一切污点。
      zh-Hant: 它們容忍該節點的污點，但不是容忍一切污點。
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
  - en: "`kubectl describe node controlplane` shows a label and a taint with the same key. Neither has a value."
    zh-Hans: "`kubectl describe node controlplane` 会显示键名相同的一个标签和一个污点，两者都没有值。"
    zh-Hant: "`kubectl describe node controlplane` 會顯示鍵相同的一個標籤與一個污點，兩者都沒有值。"
  - en: For the label, use required node affinity with `Exists`, and no `values`.
    zh-Hans: 对标签，使用硬性节点亲和性，操作符为 `Exists`，不写 `values`。
    zh-Hant: 針對標籤，使用硬性節點親和性，運算子是 `Exists`，不寫 `values`。
  - en: For the taint, add a toleration with that key and the effect `NoSchedule`. Both go under `spec.template.spec`.
    zh-Hans: 对污点，加一条键相同、效果为 `NoSchedule` 的容忍。两者都写在 `spec.template.spec` 下。
    zh-Hant: 針對污點，加上一條鍵相同、效果為 `NoSchedule` 的容忍。兩者都寫在 `spec.template.spec` 底下。
alsoRight:
  - replace: {"effect: NoSchedule": "operator: Exists"}
mistakes:
  - replace: {"      tolerations:\n        - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}\n": ""}
    message:
      en: The affinity is right, but the node's taint turns the pods away. They need a toleration for its exact key.
      zh-Hans: 亲和性写对了，但节点的污点把 Pod 挡了回去。还需要一条键完全一致的容忍。
      zh-Hant: 親和性寫對了，但節點的污點把 Pod 擋了回去。還需要一條鍵完全一致的容忍。
  - replace: {"{key: node-role.kubernetes.io/control-plane": "{key: node-role.kubernetes.io/master"}
    message:
      en: Older guides use the `master` key, but it is retired. Tolerate the taint that this node has.
      zh-Hans: 旧教程用的是 `master` 这个键，但它已经废弃。请容忍这个节点实际带有的污点。
      zh-Hant: 舊教學用的是 `master` 這個鍵，但它已經停用。請容忍這個節點實際帶有的污點。
  - answer: kubectl taint node controlplane node-role.kubernetes.io/control-plane-
    message:
      en: That opens the control plane to every pod. Undo it, and give only `red` a toleration.
      zh-Hans: 这会让控制平面对所有 Pod 敞开。请撤销，只给 `red` 加上容忍。
      zh-Hant: 這會讓控制平面對所有 Pod 敞開。請先復原，只替 `red` 加上容忍。
  - replace: {"operator: Exists": "operator: In\n                    values: [\"true\"]"}
    message:
      en: On this node the label's value is empty. Test only that the key is there, with `Exists`.
      zh-Hans: 在这个节点上，该标签的值是空的。用 `Exists` 只检查键是否存在即可。
      zh-Hant: 在這個節點上，該標籤的值是空的。用 `Exists` 只檢查鍵是否存在就好。
why:
  en: "`Exists` matches the role label although its value is empty, and rules out `node01`. The taint that kubeadm puts on the control plane is `NoSchedule`, so without the toleration the pods would have waited for ever."
  zh-Hans: 角色标签的值虽然为空，`Exists` 仍能匹配，同时排除了 `node01`。kubeadm 给控制平面打的污点是 `NoSchedule`，所以没有这条容忍，Pod 就会一直等下去。
  zh-Hant: 角色標籤的值雖然是空的，`Exists` 仍然符合，同時排除了 `node01`。kubeadm 替控制平面加的污點是 `NoSchedule`，所以少了這條容忍，Pod 就會一直等下去。
whatIf:
  en: Run `kubectl edit deployment red`, remove the toleration, and save. The new pod is Pending, so the old ones are kept. `kubectl rollout undo deployment red` takes you back.
  zh-Hans: 运行 `kubectl edit deployment red`，删掉容忍后保存。新 Pod 处于 Pending，所以旧 Pod 会被保留。用 `kubectl rollout undo deployment red` 可以回滚。
  zh-Hant: 執行 `kubectl edit deployment red`，刪掉容忍後儲存。新的 Pod 處於 Pending，所以舊的 Pod 會被保留。用 `kubectl rollout undo deployment red` 可以復原。
