# What the manifests refer to. It is there before each of them.
{apiVersion: v1, kind: Namespace, metadata: {name: team}}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: kata}, handler: kata}
---
{apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, metadata: {name: research}, spec: {weight: 1}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: company}
spec: {capability: {cpu: "64", memory: 256Gi}, deserved: {cpu: "32", memory: 128Gi}, guarantee: {resource: {cpu: "8"}}}
