apiVersion: playground/v1
kind: Scenario
metadata: {name: queue-tree-limits}
spec:
  title: A tree of queues is six levels deep
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: level1}
spec: {weight: 1}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: level2}
spec: {parent: level1}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: level3}
spec: {parent: level2}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: level4}
spec: {parent: level3}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: level5}
spec: {parent: level4}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: level6}
spec: {parent: level5}
