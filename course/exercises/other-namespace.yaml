id: other-namespace
kind: fix
title:
  en: Pod affinity that can't find its pod
  zh-Hans: Pod 亲和性找不到目标 Pod
  zh-Hant: Pod 親和性找不到目標 Pod
topic: pod-affinity
shows: [pods, labels, map, apply, terminal, cheat-sheet, verdicts]
view: map
lesson:
  en: |
    > `api` must run beside the cache. The cache is up, its label is right, and its node has room. But `api` has been
    > Pending since the storage team took the cache over.

    When [pod affinity](term:pod-affinity) refuses every node, ask which pods the rule can find. It chooses them by
    label, and also by [namespace](term:namespace).

    In this example, two pods have the label `app=queue`. One is in the namespace `blog`, and the other in `shop`. The
    new pod's rule has `namespaces: [shop]`.

    ```figure
    nodes:
      alpha:
      beta:
    pods:
      blog-queue: app=queue node:alpha namespace:blog
      shop-queue: app=queue node:beta namespace:shop
    place: mailer
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: queue}
              topologyKey: kubernetes.io/hostname
              namespaces: [shop]
    fits: [beta]
    lands: [beta]
    ```

    Only the queue in `shop` counts, so only `beta` passes. The field `namespaces` stands in line with `topologyKey`.

    To investigate, list the pods of all namespaces, with their labels and their nodes:

    ```sh
    kubectl get pods -A --show-labels -o wide
    ```

    Then read the rule of `api`, and the **Reasons** for the node where you expected it to go.
  zh-Hans: |
    > `api` 必须和缓存在同一个节点上。缓存运行正常，标签没错，节点也有剩余资源。可是自从存储（storage）团队接手缓存，`api` 就一直 Pending。

    如果 [Pod 亲和性](term:pod-affinity)排除了所有节点，就要想想这条规则能找到哪些 Pod。它查找 Pod 时不只看标签，还看[命名空间](term:namespace)。

    在下面的例子里，两个 Pod 都带有标签 `app=queue`，一个在命名空间 `blog` 里，另一个在 `shop` 里。新 Pod 的规则写着 `namespaces: [shop]`。

    ```figure
    ```

    只有 `shop` 里的那个才算数，所以只有 `beta` 通过。`namespaces` 字段与 `topologyKey` 对齐。

    排查时，先列出所有命名空间的 Pod，以及它们的标签和所在节点：

    ```sh
    kubectl get pods -A --show-labels -o wide
    ```

    然后读一读 `api` 的规则，再选中你认为它该去的节点，看看**原因**。
  zh-Hant: |
    > `api` 必須和快取在同一個節點上。快取運作正常，標籤沒錯，節點也有剩餘資源。可是自從儲存（storage）團隊接手快取，`api` 就一直 Pending。

    如果 [Pod 親和性](term:pod-affinity)排除了所有節點，就要想想這條規則能找到哪些 Pod。它尋找 Pod 時不只看標籤，還看[命名空間](term:namespace)。

    在下面的例子裡，兩個 Pod 都帶有標籤 `app=queue`，一個在命名空間 `blog` 裡，另一個在 `shop` 裡。新 Pod 的規則寫著 `namespaces: [shop]`。

    ```figure
    ```

    只有 `shop` 裡的那個才算數，所以只有 `beta` 通過。`namespaces` 欄位與 `topologyKey` 對齊。

    追查時，先列出所有命名空間的 Pod，以及它們的標籤和所在節點：

    ```sh
    kubectl get pods -A --show-labels -o wide
    ```

    然後讀一讀 `api` 的規則，再選取你認為它該去的節點，看看**原因**。
myth:
  en: An empty `namespaces` list means every namespace.
  zh-Hans: "`namespaces` 列表为空表示所有命名空间。"
  zh-Hant: "`namespaces` 清單是空的就代表所有命名空間。"
truth:
  en: An empty list, like no list, means only the pod's own namespace.
  zh-Hans: 空列表和不写一样，都只表示 Pod 自己的命名空间。
  zh-Hant: 空清單和不寫一樣，都只表示 Pod 自己的命名空間。
nodes:
  node1:
  node2:
  node3:
pods:
  cache: app=cache node:node2 namespace:storage
  trial-cache: app=cache node:node1 namespace:sandbox
variants:
  - pods:
      cache: app=cache node:node3 namespace:storage
      backup: app=backup node:node1 namespace:storage
      trial-cache: app=cache node:node2 namespace:sandbox
fixed: [pod metadata.namespace]
checks:
  - goal:
      en: Let `api` run on any node that has an `app=cache` pod of the storage team, and on no other. Keep `api` in its own namespace.
      zh-Hans: 让 `api` 可以调度到所有运行着存储团队 `app=cache` Pod 的节点，且不会去其他节点。`api` 要留在原来的命名空间。
      zh-Hant: 讓 `api` 可以調度到所有執行著儲存團隊 `app=cache` Pod 的節點，且不會去其他節點。`api` 要留在原來的命名空間。
    fits: {beside: app=cache, namespace: storage}
starter:
  replace: {"[storage]": "[]"}
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: api
  spec:
    containers:
      - name: api
        image: nginx:1.29
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: cache}
            topologyKey: kubernetes.io/hostname
            namespaces: [storage]
hints:
  - en: With no namespaces listed, the rule looks only in the pod's own, which is `default`. Is there a cache there?
    zh-Hans: 没有列出命名空间时，规则只在 Pod 自己的命名空间里查找，也就是 `default`。那里有缓存吗？
    zh-Hant: 沒有列出命名空間時，規則只在 Pod 自己的命名空間裡尋找，也就是 `default`。那裡有快取嗎？
  - en: "Write `namespaces: [storage]`. The cache in `sandbox` is someone's experiment."
    zh-Hans: "写成 `namespaces: [storage]`。`sandbox` 里的缓存只是别人用来测试的。"
    zh-Hant: "寫成 `namespaces: [storage]`。`sandbox` 裡的快取只是別人用來測試的。"
alsoRight:
  - replace: {"namespaces: [storage]": "namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: storage}}"}
mistakes:
  - replace: {"namespaces: [storage]": "namespaceSelector: {}"}
    message:
      en: That looks in every namespace, so it also finds the trial cache in `sandbox`. Look only in `storage`.
      zh-Hans: 这会在所有命名空间里查找，连 `sandbox` 里测试用的缓存也算上了。请只在 `storage` 里查找。
      zh-Hant: 這會在所有命名空間裡尋找，連 `sandbox` 裡測試用的快取也算上了。請只在 `storage` 裡尋找。
  - replace: {"  name: api\nspec": "  name: api\n  namespace: storage\nspec"}
    message:
      en: "That moves `api` into another team's namespace. Leave it where it is: its rule can look in `storage` from there."
      zh-Hans: 这会把 `api` 搬进别的团队的命名空间。请让它留在原处，规则照样可以到 `storage` 里查找。
      zh-Hant: 這會把 `api` 搬進別的團隊的命名空間。請讓它留在原處，規則照樣可以到 `storage` 裡尋找。
why:
  en: The empty list named no namespace, so the rule looked only in `default`, where there is no cache. With `storage` named, it finds the storage team's cache, and ignores the one in `sandbox`.
  zh-Hans: 空列表等于没有指定命名空间，所以规则只在 `default` 里查找，而那里没有缓存。写上 `storage` 后，它就能找到存储团队的缓存，也不会误选 `sandbox` 里的那个。
  zh-Hant: 空清單等於沒有指定命名空間，所以規則只在 `default` 裡尋找，而那裡沒有快取。寫上 `storage` 後，它就能找到儲存團隊的快取，也不會誤選 `sandbox` 裡的那個。
whatIf:
  en: "Replace the `namespaces` line with `namespaceSelector: {}`. That field chooses namespaces by their labels, and an empty one chooses them all. Which nodes pass now?"
  zh-Hans: "把 `namespaces` 这一行换成 `namespaceSelector: {}`。这个字段按标签选择命名空间，留空就表示全部。现在哪些节点能通过？"
  zh-Hant: "把 `namespaces` 這一行換成 `namespaceSelector: {}`。這個欄位依標籤選擇命名空間，留空就表示全部。現在哪些節點能通過？"
