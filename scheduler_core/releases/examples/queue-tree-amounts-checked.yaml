apiVersion: playground/v1
kind: Scenario
metadata: {name: queue-tree-amounts-checked}
spec:
  title: A child's capability is above its parent's
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: org}
spec: {capability: {cpu: "2"}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec: {parent: org, capability: {cpu: "4"}}
