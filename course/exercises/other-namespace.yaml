id: other-namespace
kind: fix
title:
  en: The cache it can't see
  zh-Hans: 看不见的缓存
  zh-Hant: 看不見的快取
lesson:
  en: |
    **The report:** “`api` must run beside the cache. The cache is up, its label is right and its node has room, but
    `api` has been Pending since the storage team took the cache over.”

    Find out where the cache lives, and what else a pod affinity term can say:

    ```sh
    kubectl get pods -A --show-labels
    ```

    ```yaml
    - labelSelector: ...
      topologyKey: ...
      namespaces: [one, another]
    ```
  zh-Hans: |
    **故障报告：**“`api` 必须和缓存在同一节点。缓存运行正常，标签没错，节点也有空间，可自从存储团队接手缓存以后，`api` 就一直 Pending。”

    请查一查缓存现在在哪里，再看看 Pod 亲和性的条件里还能写什么：

    ```sh
    kubectl get pods -A --show-labels
    ```

    ```yaml
    - labelSelector: ...
      topologyKey: ...
      namespaces: [one, another]
    ```
  zh-Hant: |
    **問題回報：**「`api` 必須和快取在同一個節點。快取運作正常，標籤沒錯，節點也有空間，但自從儲存團隊接手快取之後，`api` 就一直 Pending。」

    請查一查快取現在在哪裡，再看看 Pod 親和性的條件裡還能寫什麼：

    ```sh
    kubectl get pods -A --show-labels
    ```

    ```yaml
    - labelSelector: ...
      topologyKey: ...
      namespaces: [one, another]
    ```
myth:
  en: An empty `namespaces` list means every namespace.
  zh-Hans: "`namespaces` 列表为空表示所有命名空间。"
  zh-Hant: "`namespaces` 清單是空的就代表所有命名空間。"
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
      en: "`api` stays in its own namespace, and may run exactly on the nodes that have an `app=cache` pod of the storage team."
      zh-Hans: "`api` 留在原来的命名空间，能且只能运行在有存储团队 `app=cache` Pod 的节点上。"
      zh-Hant: "`api` 留在原本的命名空間，可以且只能在有儲存團隊 `app=cache` Pod 的節點上執行。"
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
  - en: With no namespaces listed, a term looks only in the pod's own.
    zh-Hans: 没有列出命名空间时，条件只在 Pod 自己的命名空间里查找。
    zh-Hant: 沒有列出命名空間時，條件只會在 Pod 自己的命名空間裡尋找。
  - en: List `storage` under `namespaces`. The cache in `sandbox` is someone's experiment.
    zh-Hans: 在 `namespaces` 里写上 `storage`。`sandbox` 里的缓存只是别人的试验品。
    zh-Hant: 在 `namespaces` 裡寫上 `storage`。`sandbox` 裡的快取只是別人的實驗品。
alsoRight:
  - replace: {"namespaces: [storage]": "namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: storage}}"}
mistakes:
  - replace: {"namespaces: [storage]": "namespaceSelector: {}"}
    message:
      en: That also finds the trial cache in `sandbox`. Look in `storage` alone.
      zh-Hans: 这样连 `sandbox` 里试验用的缓存也算上了。只在 `storage` 里查找就好。
      zh-Hant: 這樣連 `sandbox` 裡實驗用的快取也算進去了。只在 `storage` 裡尋找就好。
  - replace: {"  name: api\nspec": "  name: api\n  namespace: storage\nspec"}
    message:
      en: Moving `api` to another team's namespace is a big change for a small problem. The term can look there from where it is.
      zh-Hans: 为这点问题把 `api` 搬进别的团队的命名空间，动静太大了。留在原处，条件也能到那里查找。
      zh-Hant: 為了這點問題把 `api` 搬進別的團隊的命名空間，未免太大費周章。留在原處，條件也能到那裡尋找。
why:
  en: A term's selector searches only the pod's own namespace unless it names others, and an empty list names none. With `storage` named it finds the real cache, and no other.
  zh-Hans: 除非另行指定，条件里的选择器只搜索 Pod 自己的命名空间，而空列表等于没有指定。写上 `storage` 之后，它找到的恰好是真正的那个缓存。
  zh-Hant: 除非另外指定，條件裡的選擇器只會搜尋 Pod 自己的命名空間，而空的清單等於沒有指定。寫上 `storage` 之後，它找到的正好是真正的那個快取。
whatIf:
  en: "Replace the `namespaces` line with `namespaceSelector: {}`. An empty selector, unlike an empty list, does mean all of them."
  zh-Hans: "把 `namespaces` 这一行换成 `namespaceSelector: {}`。与空列表不同，空选择器确实表示所有命名空间。"
  zh-Hant: "把 `namespaces` 這一行換成 `namespaceSelector: {}`。和空清單不同，空的選擇器確實代表所有命名空間。"
