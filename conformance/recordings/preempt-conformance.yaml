v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 994bf307}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 994bf307}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 994bf307}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 994bf307}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 994bf307}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 994bf307}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 994bf307}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 994bf307}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 994bf307}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/mid minMember: 1
  9s podgroup default/mid minResources: {cpu: 1.0}
  9s podgroup default/mid phase: Running
  9s pods default/mid-w: {Running: 4}
  9s vcjob default/mid phase: Running
  9s vcjob default/mid retries: 0
  9s vcjob kube-system/system retries: 0
  19s podgroup default/high minMember: 2
  19s podgroup default/high minResources: {cpu: 2.0}
  19s podgroup default/high phase: Running
  19s podgroup default/mid minMember: 1
  19s podgroup default/mid minResources: {cpu: 1.0}
  19s podgroup default/mid phase: Running
  19s pods default/high-w: {Running: 2}
  19s vcjob default/high phase: Running
  19s vcjob default/high retries: 0
  19s vcjob default/mid phase: Running
  19s vcjob default/mid retries: 0
  19s vcjob kube-system/system retries: 0
messages:
- 'PodGroup high-UID: Scheduled: pod group is ready'
- 'PodGroup high-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup mid-UID: Scheduled: pod group is ready'
- 'PodGroup mid-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  9s vcjob kube-system/system phase: Pending
  19s pods default/mid-w: {Running: 4}
  19s vcjob kube-system/system phase: Pending
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup kube-system/system minMember: 1
  9s podgroup kube-system/system minResources: {cpu: 1.0}
  9s podgroup kube-system/system phase: Running
  9s pods kube-system/system-w: {Running: 4}
  9s vcjob kube-system/system phase: Running
  19s evicted default/mid-w: true
  19s podgroup kube-system/system minMember: 1
  19s podgroup kube-system/system minResources: {cpu: 1.0}
  19s podgroup kube-system/system phase: Running
  19s pods default/mid-w: {Pending: 2, Running: 2}
  19s pods kube-system/system-w: {Running: 4}
  19s vcjob kube-system/system phase: Running
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod high-w-N: FailedScheduling: Pod default/high-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'Pod mid-w-N: Evict: Pod is evicted, because of preempt'
- 'Pod mid-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod mid-w-N: FailedScheduling: Task mid-w-N with role spec w has already predicated failed, skip'
- 'PodGroup high-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is high-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup high-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup mid-UID: Evict: preempt'
- 'PodGroup mid-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
- 'PodGroup system-UID: Scheduled: pod group is ready'
- 'PodGroup system-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup system-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job mid: PodGroupPending: PodGroup default:mid unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job high: PodGroupPending: PodGroup default:high unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job mid: PodGroupPending: PodGroup default:mid unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
messages:
- 'Job high: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "high-UID": the object has been modified; please apply your changes to the latest version and try again'
---
releases: [v1.13.0]
messages:
- 'PodGroup high-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
- 'PodGroup mid-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
