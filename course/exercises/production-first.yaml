id: production-first
kind: write
title:
  en: Production first
  zh-Hans: 生产环境优先
  zh-Hant: 正式環境優先
lesson:
  en: |
    The scheduler works in two steps. It **filters** out the nodes that break a required rule, then **scores** those
    that are left. One `nodeAffinity` can have a part for each step:

    ```yaml
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [...]
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 50
          preference: {...}
    ```

    The order of `values`, and of terms, means nothing. Only a preference puts one allowed node before another.
  zh-Hans: |
    调度器分两步工作：先**过滤**掉违反硬性规则的节点，再给剩下的节点**打分**。同一个 `nodeAffinity` 里可以为这两步各写一部分：

    ```yaml
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [...]
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 50
          preference: {...}
    ```

    `values` 的顺序和各项的顺序都没有任何含义。要让一个可用节点排在另一个前面，只能靠偏好。
  zh-Hant: |
    調度器分兩步運作：先**過濾**掉違反硬性規則的節點，再替剩下的節點**評分**。同一個 `nodeAffinity` 裡可以為這兩步各寫一部分：

    ```yaml
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [...]
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 50
          preference: {...}
    ```

    `values` 的順序和各項的順序都沒有任何意義。要讓一個可用的節點排在另一個前面，只能靠偏好。
nodes:
  node1: environment=staging
  node2: environment=test
  node3: environment=production
  node4:
checks:
  - goal:
      en: The pod may run exactly where `environment` is `production` or `staging`.
      zh-Hans: Pod 能且只能运行在 `environment` 为 `production` 或 `staging` 的节点上。
      zh-Hant: Pod 可以且只能在 `environment` 為 `production` 或 `staging` 的節點上執行。
    allowed: environment in (production,staging)
  - goal:
      en: "`production` ranks above `staging`."
      zh-Hans: "`production` 的排名高于 `staging`。"
      zh-Hant: "`production` 的排名高於 `staging`。"
    ranks: [environment=production, environment=staging]
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: checkout
  spec:
    containers:
      - name: checkout
        image: nginx:1.29
solution: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: checkout
  spec:
    containers:
      - name: checkout
        image: nginx:1.29
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: environment
                  operator: In
                  values: [production, staging]
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
                - key: environment
                  operator: In
                  values: [production]
hints:
  - en: The required part lists both environments.
    zh-Hans: 硬性部分要列出两种环境。
    zh-Hant: 硬性的部分要列出兩種環境。
  - en: Beside it, add one preference that matches `production` alone.
    zh-Hans: 在它旁边再加一条只匹配 `production` 的偏好。
    zh-Hant: 在它旁邊再加一項只符合 `production` 的偏好。
alsoRight:
  - replace: {"weight: 100": "weight: 1"}
  - spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 10
              preference:
                matchExpressions: [{key: environment, operator: NotIn, values: [staging]}]
mistakes:
  - spec:
      affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: null}}
    message:
      en: "The two environments are now allowed, and equal: coming first in a list earns nothing. Add a preference."
      zh-Hans: 两种环境现在都可用，但不分先后：排在列表前面并不会加分。请添加一条偏好。
      zh-Hant: 兩種環境現在都可用，但不分先後：排在清單前面並不會加分。請加上一項偏好。
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: null
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions: [{key: environment, operator: In, values: [production]}]
            - weight: 50
              preference:
                matchExpressions: [{key: environment, operator: In, values: [staging]}]
    message:
      en: Preferences rank the two well, but when those nodes are full the pod goes to any other. Add a required rule.
      zh-Hans: 偏好把两者的顺序排对了，可一旦这些节点满了，Pod 就会去别的节点。请添加硬性规则。
      zh-Hant: 偏好把兩者的順序排對了，可是一旦這些節點滿了，Pod 就會去別的節點。請加上硬性規則。
  - spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions: [{key: environment, operator: In, values: [production, staging]}]
    message:
      en: A preference that both environments match lifts both alike. Prefer `production` alone.
      zh-Hans: 两种环境都匹配的偏好会给它们加同样的分。请只偏好 `production`。
      zh-Hant: 兩種環境都符合的偏好會替它們加上同樣的分數。請只偏好 `production`。
why:
  en: The required rule leaves two environments, and the preference scores only one of them. Staging stays as the fallback for when production can't take the pod.
  zh-Hans: 硬性规则留下两种环境，偏好只给其中一种加分。生产环境放不下时，staging 仍然可以作为后备。
  zh-Hant: 硬性規則留下兩種環境，偏好只替其中一種加分。正式環境放不下時，staging 仍然可以當作備援。
whatIf:
  en: Set the weight to 1 and open every plugin's score. Did `NodeAffinity` change?
  zh-Hans: 把权重改成 1，再展开各插件的得分。`NodeAffinity` 的分数变了吗？
  zh-Hant: 把權重改成 1，再展開各外掛程式的分數。`NodeAffinity` 的分數變了嗎？
