v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: bc8a704d}
---
releases: [v1.14.4]
incidents:
  scheduler crash: 'panic: runtime error: invalid memory address or nil pointer dereference [recovered, repanicked]'
facts:
  9s podgroup default/too-large minMember: 1
  9s podgroup default/too-large minResources: {cpu: 1.0, volcano.sh/vgpu-memory: 20000.0, volcano.sh/vgpu-number: 1.0}
  9s podgroup default/too-large phase: Inqueue
  9s pods default/too-large: {Pending: 1}
messages:
- 'Pod too-large: FailedScheduling: Pod default/too-large can possibly be assigned to node-a, once minAvailable is satisfied'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Allocated, 1 minAvailable'
