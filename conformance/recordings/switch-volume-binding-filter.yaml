v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: e505fda2}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: e505fda2}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: e505fda2}
---
releases: [v1.11.2, v1.12.2, v1.15.1]
facts:
  9s podgroup default/reader minMember: 1
  9s podgroup default/reader minResources: {cpu: 1.0, memory: 2147483648.0}
---
releases: [v1.12.2, v1.15.1]
facts:
  9s podgroup default/reader phase: Running
  9s pods default/reader: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.11.2]
facts:
  9s podgroup default/reader phase: Inqueue
  9s pods default/reader: {Pending: 1}
messages:
- 'PersistentVolumeClaim data: FailedBinding: no persistent volumes available for this claim and no storage class is set'
- 'Pod reader: FailedScheduling: 0/2 nodes are unavailable: 2 PersistentVolumeClaim had no pv name and storageClass name.'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is reader: 0/2 nodes are unavailable: 2 PersistentVolumeClaim had no pv name and storageClass name.'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
