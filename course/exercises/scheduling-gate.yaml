id: scheduling-gate
kind: terminal
title:
  en: Hold a pod back with a scheduling gate
  zh-Hans: 用调度门控让 Pod 先等一等
  zh-Hant: 用調度閘門讓 Pod 先等一等
topic: workloads
shows: [pods, labels, apply, terminal, files, timeline, cheat-sheet, verdicts]
teaches:
  gate:
    name: {en: scheduling gate, zh-Hans: 调度门控, zh-Hant: 調度閘門}
    means:
      en: An entry in a pod's `schedulingGates`. The scheduler doesn't look at the pod until every entry has been removed.
      zh-Hans: Pod 的 `schedulingGates` 里的一项。所有的项都删除之前，调度器不会处理这个 Pod。
      zh-Hant: Pod 的 `schedulingGates` 裡的一項。所有項目都刪除之前，調度器不會處理這個 Pod。
    words: [schedulingGates, scheduling gate, 调度门控, 調度閘門]
lesson:
  en: |
    Sometimes a pod should exist, but not start yet: its input is still being copied, or it must wait its turn in a
    queue. A **scheduling gate** holds it back. It is only a name in the pod's `spec`:

    ```yaml
    schedulingGates:
      - name: example.com/wait-for-turn
    ```

    The scheduler doesn't look at a pod that has a gate. `kubectl get pods` shows it as `SchedulingGated`, and it has no
    events. In the figure, `report` waits beside two empty nodes, until a command removes its gate.

    ```figure
    nodes:
      alpha: cpu:8
      beta: cpu:4
    place: report cpu:1
    spec:
      schedulingGates: [{name: example.com/wait-for-turn}]
    run: |
      kubectl patch pod report -p '{"spec":{"schedulingGates":null}}'
    lands: [alpha]
    ```

    A gate never opens by itself. A person or a program must remove it, with `kubectl edit` or `kubectl patch`. A patch
    lists only the fields to change, and `null` removes a field. Gates can't be added to a pod that already exists.

    A pod's `nodeSelector` normally can't be changed. While the pod has a gate, though, you may **add** to it. So whoever
    opens the gate can first decide where the pod should go.

    The pod `import` has been waiting for its data. The data has now arrived, on the nodes labelled `dataset=ready`.
  zh-Hans: |
    有时我们希望 Pod 先建好，但暂时不要启动：也许它要用的数据还在复制，也许它得排队。**调度门控**可以把它拦住。门控只是 Pod 的 `spec` 里的一个名字：

    ```yaml
    schedulingGates:
      - name: example.com/wait-for-turn
    ```

    带有门控的 Pod，调度器完全不处理。它在 `kubectl get pods` 里显示为 `SchedulingGated`，也没有任何事件。下图中，两个节点都空着，`report` 却一直在等，直到一条命令删除了它的门控。

    ```figure
    ```

    门控不会自己打开，必须由人或程序用 `kubectl edit` 或 `kubectl patch` 把它删除。`patch` 里只写要改的字段，写成 `null` 表示删除这个字段。Pod 创建之后，就不能再添加门控了。

    Pod 的 `nodeSelector` 通常不能修改，但只要门控还在，就可以往里面**添加**条件。所以打开门控的人，可以先决定让 Pod 去哪里。

    `import` 这个 Pod 一直在等它的数据。现在数据已经到了，就放在带 `dataset=ready` 标签的节点上。
  zh-Hant: |
    有時我們希望 Pod 先建好，但暫時不要啟動：也許它要用的資料還在複製，也許它得排隊。**調度閘門**可以把它攔住。閘門只是 Pod 的 `spec` 裡的一個名稱：

    ```yaml
    schedulingGates:
      - name: example.com/wait-for-turn
    ```

    帶有閘門的 Pod，調度器完全不處理。它在 `kubectl get pods` 裡顯示為 `SchedulingGated`，也沒有任何事件。下圖中，兩個節點都空著，`report` 卻一直在等，直到一道指令刪除了它的閘門。

    ```figure
    ```

    閘門不會自己打開，必須由人或程式用 `kubectl edit` 或 `kubectl patch` 把它刪除。`patch` 裡只寫要改的欄位，寫成 `null` 表示刪除這個欄位。Pod 建立之後，就不能再新增閘門了。

    Pod 的 `nodeSelector` 通常不能修改，但只要閘門還在，就可以往裡面**新增**條件。所以打開閘門的人，可以先決定讓 Pod 去哪裡。

    `import` 這個 Pod 一直在等它的資料。現在資料已經到了，就放在帶 `dataset=ready` 標籤的節點上。
nodes:
  node1: cpu:16
  node2: cpu:4 dataset=ready
  node3: cpu:2 dataset=ready
objects: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: import
  spec:
    schedulingGates:
      - name: example.com/wait-for-data
    containers:
      - name: import
        image: python:3.13
        resources:
          requests: {cpu: "1"}
editable: [pod/import spec.schedulingGates, pod/import spec.nodeSelector, pod/import spec.affinity, pod/import metadata.labels]
checks:
  - goal:
      en: Let `import` use any node with `dataset=ready`, and no other.
      zh-Hans: 让 `import` 可以去任何带 `dataset=ready` 的节点，且不会去其他节点。
      zh-Hant: 讓 `import` 可以去任何帶 `dataset=ready` 的節點，且不會去其他節點。
    pods: pod/import
    allowed: dataset=ready
  - goal:
      en: Get it running. Change only its gates and its rules about nodes, don't delete it, and leave the nodes alone.
      zh-Hans: 让它运行起来。只能修改它的门控和选择节点的规则，不要删除它，也不要修改节点。
      zh-Hant: 讓它順利執行。只能修改它的閘門和選擇節點的規則，不要刪除它，也不要修改節點。
    pods: pod/import
    running: 1
    runOn: dataset=ready
solution: |
  kubectl patch pod import -p '{"spec":{"nodeSelector":{"dataset":"ready"}}}'
  kubectl patch pod import -p '{"spec":{"schedulingGates":null}}'
hints:
  - en: The order matters. Once the gate is gone, the pod is scheduled at once, and its `nodeSelector` can't be changed.
    zh-Hans: 先后顺序很重要。门控一删除，Pod 马上就会被调度，`nodeSelector` 也就不能再改了。
    zh-Hant: 先後順序很重要。閘門一刪除，Pod 馬上就會被調度，`nodeSelector` 也就不能再改了。
  - en: "Run `kubectl edit pod import`. In `spec`, add `nodeSelector: {dataset: ready}`, and delete `schedulingGates` with its entry. One edit may do both."
    zh-Hans: "运行 `kubectl edit pod import`。在 `spec` 里加上 `nodeSelector: {dataset: ready}`，再把 `schedulingGates` 连同下面那一项删掉。两件事可以一次改完。"
    zh-Hant: "執行 `kubectl edit pod import`。在 `spec` 裡加上 `nodeSelector: {dataset: ready}`，再把 `schedulingGates` 連同下面那一項刪掉。兩件事可以一次改完。"
alsoRight:
  - |
    kubectl patch pod import -p '{"spec":{"nodeSelector":{"dataset":"ready"},"schedulingGates":null}}'
  - |
    kubectl patch pod import -p '{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"dataset","operator":"In","values":["ready"]}]}]}}}}}'
    kubectl patch pod import --type=json -p '[{"op":"remove","path":"/spec/schedulingGates/0"}]'
mistakes:
  - answer: |
      kubectl patch pod import -p '{"spec":{"schedulingGates":null}}'
    message:
      en: With its gate gone, the pod went straight to `node1`, which lacks the data, and its rules can no longer be changed. Undo that, and add the `nodeSelector` first.
      zh-Hans: 门控一删除，Pod 就直接去了没有数据的 `node1`，它的规则也不能再改了。请撤销这一步，先添加 `nodeSelector`。
      zh-Hant: 閘門一刪除，Pod 就直接去了沒有資料的 `node1`，它的規則也不能再改了。請復原這一步，先新增 `nodeSelector`。
  - answer: |
      kubectl patch pod import -p '{"spec":{"nodeSelector":{"dataset":"ready"}}}'
    message:
      en: You have added the rule, but a pod with a gate can't use any node, so neither goal is met yet. Now remove the gate.
      zh-Hans: 规则加好了，但只要门控还在，Pod 就哪个节点也去不了，所以两个目标都还没有达成。现在可以删除门控了。
      zh-Hant: 規則加好了，但只要閘門還在，Pod 就哪個節點也去不了，所以兩個目標都還沒有達成。現在可以刪除閘門了。
why:
  en: While the gate was there, the API server let you narrow the pod's choice of nodes. When the gate went, the scheduler saw the pod for the first time, with its new rule. Programs that queue batch work do just this for each pod that they release.
  zh-Hans: 门控还在的时候，API 服务器允许你缩小 Pod 可选的节点范围。门控删除后，调度器才第一次看到这个 Pod，而这时它已经带上了新规则。给批处理任务排队的程序，每放行一个 Pod，做的就是这件事。
  zh-Hant: 閘門還在的時候，API 伺服器允許你縮小 Pod 可選的節點範圍。閘門刪除後，調度器才第一次看到這個 Pod，而這時它已經帶上了新規則。替批次工作排隊的程式，每放行一個 Pod，做的就是這件事。
whatIf:
  en: |
    Try to put the gate back: `kubectl patch pod import -p '{"spec":{"schedulingGates":[{"name":"example.com/again"}]}}'`. What does the API server say?
  zh-Hans: |
    试着把门控加回去：`kubectl patch pod import -p '{"spec":{"schedulingGates":[{"name":"example.com/again"}]}}'`。API 服务器是怎么回答的？
  zh-Hant: |
    試著把閘門加回去：`kubectl patch pod import -p '{"spec":{"schedulingGates":[{"name":"example.com/again"}]}}'`。API 伺服器是怎麼回答的？
