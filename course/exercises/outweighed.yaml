id: outweighed
kind: predict
title:
  en: A close call
  zh-Hans: 一分之差
  zh-Hant: 一分之差
lesson:
  en: |
    Your weights are one voice among several. The scheduler scales their sums so that the best is 100, and counts that
    twice. Then it adds other scores. One gives up to 100 for **free room**: the share of a node's CPU and memory that
    no pod has requested.

    All three nodes are the same size. Other pods have requested three quarters of `node1`, and the other two are empty.
  zh-Hans: |
    权重只是多项打分中的一项。调度器先把权重之和按比例缩放到最高为 100，再乘以 2，然后加上其他各项得分。其中一项看**剩余空间**，最高 100 分：节点上还没被 Pod 请求的 CPU 和内存占比越大，得分越高。

    这三个节点规格相同。`node1` 的四分之三已被其他 Pod 请求，另外两个节点是空的。
  zh-Hant: |
    權重只是多項評分中的一項。調度器先把權重總和等比例換算成最高 100，再乘以 2，接著加上其他各項分數。其中一項看**剩餘空間**，最高 100 分：節點上還沒被 Pod 請求的 CPU 與記憶體比例越高，分數越高。

    這三個節點規格相同。`node1` 有四分之三已被其他 Pod 請求，另外兩個節點是空的。
myth:
  en: The node with the highest sum of weights always wins.
  zh-Hans: 权重之和最高的节点一定胜出。
  zh-Hant: 權重總和最高的節點一定勝出。
nodes:
  node1: disktype=ssd zone=west cpu:4 memory:8Gi
  node2: disktype=hdd zone=east cpu:4 memory:8Gi
  node3: disktype=hdd zone=west cpu:4 memory:8Gi
pods:
  reports: app=reports node:node1 cpu:3 memory:6Gi
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: search
  spec:
    containers:
      - name: search
        image: nginx:1.29
        resources:
          requests: {cpu: 500m, memory: 1Gi}
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 51
            preference:
              matchExpressions:
                - key: disktype
                  operator: In
                  values: [ssd]
          - weight: 50
            preference:
              matchExpressions:
                - key: zone
                  operator: In
                  values: [east]
checks:
  - goal:
      en: Pick the node that gets `search`.
      zh-Hans: 选出 `search` 最终落在的节点。
      zh-Hant: 選出 `search` 最後落腳的節點。
    pick: winner
solution: node2
hints:
  - en: The sums are 51, 50 and 0. Scaled and doubled, they are 200, 196 and 0.
    zh-Hans: 权重之和分别是 51、50 和 0，缩放并乘以 2 之后是 200、196 和 0。
    zh-Hant: 權重總和分別是 51、50 與 0，換算並乘以 2 之後是 200、196 與 0。
  - en: With the pod on it, `node1` would have an eighth left, and the others seven eighths. Is that worth more than 4 points?
    zh-Hans: 放上这个 Pod 后，`node1` 只剩八分之一，其他节点还剩八分之七。这个差距是否超过 4 分？
    zh-Hant: 放上這個 Pod 之後，`node1` 只剩八分之一，其他節點還剩八分之七。這個差距有沒有超過 4 分？
mistakes:
  - answer: node1
    message:
      en: "`node1` leads on preferences, but by only 4 points. Now add the score for free room."
      zh-Hans: "`node1` 在偏好上领先，但只领先 4 分。再把剩余空间的得分加上看看。"
      zh-Hant: "`node1` 在偏好上領先，但只領先 4 分。再把剩餘空間的分數加上去看看。"
  - answer: node3
    message:
      en: "`node3` has room, but it matches neither preference, and another node is just as empty."
      zh-Hans: "`node3` 虽然空，却一条偏好都不满足，而且还有一个节点和它一样空。"
      zh-Hant: "`node3` 雖然很空，卻一條偏好都不符合，而且還有一個節點和它一樣空。"
why:
  en: "`node1` leads by 4 points on preferences and trails by 75 on free room, so `node2` wins. Even a lone weight of 100 can lose, because the scheduler also gives points for spreading replicas: if it must hold, make it required."
  zh-Hans: "`node1` 在偏好上领先 4 分，在剩余空间上却落后 75 分，所以 `node2` 胜出。调度器还会为分散副本加分，因此即使单独一条权重 100 的偏好也可能落败；必须满足的条件，请写成 required。"
  zh-Hant: "`node1` 在偏好上領先 4 分，在剩餘空間上卻落後 75 分，所以由 `node2` 勝出。調度器還會為分散副本加分，因此就算只有一條權重 100 的偏好也可能落敗；一定要成立的條件，請寫成 required。"
whatIf:
  en: Run `kubectl delete pod reports search`, then `kubectl apply -f pod.yaml`. With equal room, is one point of weight enough?
  zh-Hans: 运行 `kubectl delete pod reports search`，再运行 `kubectl apply -f pod.yaml`。剩余空间相同时，1 点权重的优势够用吗？
  zh-Hant: 執行 `kubectl delete pod reports search`，再執行 `kubectl apply -f pod.yaml`。剩餘空間相同時，1 點權重的優勢夠不夠？
