v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: e2f05f3e}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: e2f05f3e}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: e2f05f3e}
---
releases: [v1.13.0, v1.14.4, v1.15.1]
facts:
  9s podgroup default/infer minMember: 1
  9s podgroup default/infer minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 4000.0, volcano.sh/vgpu-number: 1.0}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s podgroup default/infer phase: Inqueue
  9s pods default/infer: {Pending: 1}
---
releases: [v1.13.0]
messages:
- 'Pod infer: FailedScheduling: 0/1 nodes are unavailable: 1 node not initialized with devicehamivgpu.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is infer: 0/1 nodes are unavailable: 1 node not initialized with devicehamivgpu.'
---
releases: [v1.14.4]
incidents:
  scheduler crash: 'panic: runtime error: invalid memory address or nil pointer dereference [recovered, repanicked]'
messages:
- 'Pod infer: FailedScheduling: Pod default/infer can possibly be assigned to node-a, once minAvailable is satisfied'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Allocated, 1 minAvailable'
---
releases: [v1.15.1]
facts:
  9s podgroup default/infer phase: Running
  9s pods default/infer: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
