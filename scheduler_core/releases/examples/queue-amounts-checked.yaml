apiVersion: playground/v1
kind: Scenario
metadata: {name: queue-amounts-checked}
spec:
  title: A queue deserves more than its capability
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec: {deserved: {cpu: "4"}, capability: {cpu: "2"}}
