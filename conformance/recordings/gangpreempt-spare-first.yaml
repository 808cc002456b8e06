v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 3822f56d}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 3822f56d}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 3822f56d}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 3822f56d}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 3822f56d}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 3822f56d}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 3822f56d}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 3822f56d}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3822f56d}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/elastic minMember: 2
  9s podgroup default/elastic minResources: {cpu: 2.0}
  9s podgroup default/elastic phase: Running
  9s podgroup default/rigid minMember: 4
  9s podgroup default/rigid minResources: {cpu: 4.0}
  9s podgroup default/rigid phase: Running
  9s pods default/elastic-w: {Running: 5}
  9s pods default/rigid-w: {Running: 4}
  9s vcjob default/elastic phase: Running
  9s vcjob default/elastic retries: 0
  9s vcjob default/rigid phase: Running
  9s vcjob default/rigid retries: 0
  19s podgroup default/elastic minMember: 2
  19s podgroup default/elastic minResources: {cpu: 2.0}
  19s podgroup default/elastic phase: Running
  19s podgroup default/high minMember: 3
  19s podgroup default/high minResources: {cpu: 3.0}
  19s podgroup default/rigid minMember: 4
  19s podgroup default/rigid minResources: {cpu: 4.0}
  19s podgroup default/rigid phase: Running
  19s pods default/rigid-w: {Running: 4}
  19s vcjob default/elastic phase: Running
  19s vcjob default/elastic retries: 0
  19s vcjob default/high retries: 0
  19s vcjob default/rigid phase: Running
  19s vcjob default/rigid retries: 0
messages:
- 'PodGroup elastic-UID: Scheduled: pod group is ready'
- 'PodGroup elastic-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup rigid-UID: Scheduled: pod group is ready'
- 'PodGroup rigid-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4]
facts:
  19s pods default/elastic-w: {Running: 5}
  19s vcjob default/high phase: Pending
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.14.4]
facts:
  19s podgroup default/high phase: Pending
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
incidents:
  rejected configuration: 'failed to find Action  gangpreempt, ignore it'
messages:
- 'PodGroup high-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup elastic-UID: Unschedulable: 0/5 tasks in gang unschedulable: pod group is ready, 2 minAvailable, 5 Binding'
- 'PodGroup rigid-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job rigid: PodGroupPending: PodGroup default:rigid unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job elastic: PodGroupPending: PodGroup default:elastic unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job rigid: PodGroupPending: PodGroup default:rigid unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.12.2, v1.13.0]
incidents:
  unknown action gangpreempt: 'Failed to find Action  gangpreempt, ignore it'
facts:
  19s podgroup default/high phase: Inqueue
  19s pods default/high-w: {Pending: 3}
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod high-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod high-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  19s evicted default/elastic-w: true
  19s podgroup default/high phase: Running
  19s pods default/elastic-w: {Pending: 3, Running: 2}
  19s pods default/high-w: {Running: 3}
  19s vcjob default/high phase: Running
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod elastic-w-N: Evict: Pod is evicted, because of gangpreempt'
- 'Pod elastic-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod elastic-w-N: FailedScheduling: Task elastic-w-N with role spec w has already predicated failed, skip'
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'PodGroup elastic-UID: Evict: gangpreempt'
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup high-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup elastic-UID: Unschedulable: 0/5 tasks in gang unschedulable: pod group is not ready, 2 minAvailable, 5 Binding'
- 'PodGroup rigid-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
---
releases: [v1.14.4]
incidents:
  rejected configuration: failed to find Action  gangpreempt
messages:
- 'PodGroup elastic-UID: Unschedulable: queue resource quota insufficient: insufficient cpu'
- 'PodGroup high-UID: Unschedulable: resource in cluster is overused: overused cpu'
