apiVersion: playground/v1
kind: Scenario
metadata: {name: guarantee-needs-deserved}
spec:
  title: A queue has a guarantee alone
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
spec: {guarantee: {resource: {cpu: "2"}}}
