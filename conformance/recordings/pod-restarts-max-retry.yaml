v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 36a1bb13}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 36a1bb13}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/deaf minMember: 1
  9s podgroup default/deaf minResources: {cpu: 1.0}
  9s podgroup default/deaf phase: Running
  9s podgroup default/two minMember: 1
  9s podgroup default/two minResources: {cpu: 1.0}
  9s podgroup default/two phase: Running
  9s pods default/deaf-w: {Running: 1}
  9s pods default/two-w: {Running: 1}
  9s restarts default/deaf-w: {'1': 1}
  9s restarts default/two-w: {'1': 1}
  9s vcjob default/deaf phase: Running
  9s vcjob default/deaf retries: 0
  9s vcjob default/summed phase: Terminated
  9s vcjob default/summed retries: 0
  9s vcjob default/two phase: Running
  9s vcjob default/two retries: 0
  19s podgroup default/deaf minMember: 1
  19s podgroup default/deaf minResources: {cpu: 1.0}
  19s podgroup default/deaf phase: Running
  19s pods default/deaf-w: {Running: 1}
  19s restarts default/deaf-w: {'2': 1}
  19s vcjob default/deaf phase: Running
  19s vcjob default/deaf retries: 0
  19s vcjob default/summed phase: Terminated
  19s vcjob default/summed retries: 0
  19s vcjob default/two phase: Aborted
  19s vcjob default/two retries: 0
messages:
- 'Job summed: ExecuteAction: Start to execute action TerminateJob '
- 'Job two: ExecuteAction: Start to execute action AbortJob '
- 'PodGroup deaf-UID: Scheduled: pod group is ready'
- 'PodGroup deaf-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup summed-UID: Scheduled: pod group is ready'
- 'PodGroup summed-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup two-UID: Scheduled: pod group is ready'
- 'PodGroup two-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Job deaf: PodGroupPending: PodGroup default:deaf unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job summed: PodGroupPending: PodGroup default:summed unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job two: PodGroupPending: PodGroup default:two unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
messages:
- 'PodGroup deaf-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup summed-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup two-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
