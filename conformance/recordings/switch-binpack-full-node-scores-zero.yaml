v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 76a384d6}
---
releases: [v1.8.2]
facts:
  9s podgroup default/heavy minMember: 1
  9s podgroup default/heavy minResources: {cpu: 4.0, memory: 51539607552.0}
  9s podgroup default/heavy phase: Running
  9s podgroup default/light minMember: 1
  9s podgroup default/light minResources: {cpu: 4.0, memory: 4294967296.0}
  9s podgroup default/light phase: Running
  9s pods default/heavy: {Running: 1}
  9s pods default/light: {Running: 1}
  19s evicted default/light: true
  19s podgroup default/heavy minMember: 1
  19s podgroup default/heavy minResources: {cpu: 4.0, memory: 51539607552.0}
  19s podgroup default/heavy phase: Running
  19s podgroup default/urgent minMember: 1
  19s podgroup default/urgent minResources: {cpu: 4.0, memory: 1073741824.0}
  19s podgroup default/urgent phase: Running
  19s pods default/heavy: {Running: 1}
  19s pods default/urgent-w: {Running: 1}
  19s vcjob default/urgent phase: Running
  19s vcjob default/urgent retries: 0
messages:
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job urgent: PodGroupPending: PodGroup default:urgent unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
- 'Pod light: Evict: Pod is evicted, because of preempt'
- 'Pod urgent-w-N: FailedScheduling: Pod default/urgent-w-N can possibly be assigned to node-b, once resource is released'
- 'PodGroup podgroup-UID: Evict: preempt'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup urgent-UID: Scheduled: pod group is ready'
- 'PodGroup urgent-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup urgent-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 1 minAvailable'
