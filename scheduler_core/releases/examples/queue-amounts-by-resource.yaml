apiVersion: playground/v1
kind: Scenario
metadata: {name: queue-amounts-by-resource}
spec:
  title: A capability leaves out memory, and a parent states no deserved
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: solo}
spec: {deserved: {cpu: "2", memory: 8Gi}, capability: {cpu: "4"}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: org}
spec: {capability: {cpu: "4"}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec: {parent: org, deserved: {cpu: "2"}}
