v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: e2f05f3e}
---
releases: [v1.14.4]
incidents:
  scheduler crash: 'panic: runtime error: invalid memory address or nil pointer dereference [recovered, repanicked]'
facts:
  9s podgroup default/infer minMember: 1
  9s podgroup default/infer minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 4000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/infer phase: Inqueue
  9s pods default/infer: {Pending: 1}
messages:
- 'Pod infer: FailedScheduling: Pod default/infer can possibly be assigned to node-a, once minAvailable is satisfied'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Allocated, 1 minAvailable'
