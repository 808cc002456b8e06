apiVersion: playground/v1
kind: Scenario
metadata: {name: hierarchy-paths-by-segment}
spec:
  title: One queue's path is the start of another's
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: science, annotations: {volcano.sh/hierarchy: root/science, volcano.sh/hierarchy-weights: 1/1}}
spec: {weight: 1}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: sci, annotations: {playground/at: 2s, volcano.sh/hierarchy: root/sci, volcano.sh/hierarchy-weights: 1/1}}
spec: {weight: 1}
