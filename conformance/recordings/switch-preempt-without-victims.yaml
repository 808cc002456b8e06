v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: b214c66f}
---
releases: [v1.8.2]
facts:
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {cpu: 2.0}
  9s podgroup default/cheap phase: Running
  9s pods default/cheap: {Running: 1}
  19s evicted default/cheap: true
  19s podgroup default/gang minMember: 2
  19s podgroup default/gang minResources: {cpu: 4.0}
  19s podgroup default/gang phase: Running
  19s pods default/gang-w: {Running: 2}
  19s vcjob default/gang phase: Running
  19s vcjob default/gang retries: 0
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'Pod cheap: Evict: Pod is evicted, because of preempt'
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to busy, once resource is released'
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to empty, once resource is released'
- 'PodGroup gang-UID: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
