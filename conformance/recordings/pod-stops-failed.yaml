v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: 5f2b1c64}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 5f2b1c64}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/clean minMember: 2
  9s podgroup default/clean minResources: {cpu: 2.0}
  9s podgroup default/clean phase: Running
  9s podgroup default/killed minMember: 2
  9s podgroup default/killed minResources: {cpu: 2.0}
  9s podgroup default/killed phase: Running
  9s podgroup default/unruled minMember: 2
  9s podgroup default/unruled minResources: {cpu: 2.0}
  9s podgroup default/unruled phase: Running
  9s pods default/clean-w: {Running: 2}
  9s pods default/killed-w: {Running: 2}
  9s pods default/unruled-w: {Running: 2}
  9s vcjob default/clean phase: Running
  9s vcjob default/clean retries: 0
  9s vcjob default/killed phase: Running
  9s vcjob default/killed retries: 0
  9s vcjob default/unruled phase: Running
  9s vcjob default/unruled retries: 0
  19s podgroup default/clean minMember: 2
  19s podgroup default/clean minResources: {cpu: 2.0}
  19s podgroup default/clean phase: Running
  19s podgroup default/unruled minMember: 2
  19s podgroup default/unruled minResources: {cpu: 2.0}
  19s podgroup default/unruled phase: Running
  19s pods default/clean-w: {Running: 2}
  19s pods default/unruled-w: {Running: 2}
  19s vcjob default/clean phase: Running
  19s vcjob default/clean retries: 1
  19s vcjob default/unruled phase: Running
  19s vcjob default/unruled retries: 0
messages:
- 'Job clean: ExecuteAction: Start to execute action RestartJob '
- 'Job unruled: PodGroupPending: PodGroup default:unruled unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
- 'PodGroup clean-UID: Scheduled: pod group is ready'
- 'PodGroup clean-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup killed-UID: Scheduled: pod group is ready'
- 'PodGroup killed-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup unruled-UID: Scheduled: pod group is ready'
- 'PodGroup unruled-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup unruled-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
---
releases: [v1.10.2]
facts:
  19s podgroup default/killed minMember: 2
  19s podgroup default/killed minResources: {cpu: 2.0}
  19s podgroup default/killed phase: Running
  19s pods default/killed-w: {Running: 2}
  19s vcjob default/killed phase: Running
  19s vcjob default/killed retries: 1
messages:
- 'Job clean: PodGroupPending: PodGroup default:clean unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job clean: PodGroupPending: PodGroup default:clean unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 2 minAvailable'
- 'Job killed: ExecuteAction: Start to execute action RestartJob '
- 'Job killed: PodGroupPending: PodGroup default:killed unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job killed: PodGroupPending: PodGroup default:killed unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 2 minAvailable'
- 'Job unruled: PodGroupPending: PodGroup default:unruled unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup clean-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 2 minAvailable'
- 'PodGroup killed-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 2 minAvailable'
- 'PodGroup killed-UID: Unschedulable: resource in cluster is overused'
- 'PodGroup unruled-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Failed, 1 Running, 2 minAvailable'
---
releases: [v1.15.1]
facts:
  19s vcjob default/killed phase: Terminated
  19s vcjob default/killed retries: 0
messages:
- 'Job clean: PodGroupPending: PodGroup default:clean unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
- 'Job clean: PodGroupPending: PodGroup default:clean unschedulable, reason: 2/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 2 minAvailable'
- 'Job clean: PodGroupPending: PodGroup default:clean unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Releasing, 2 minAvailable; Pending: 1 Unschedulable'
- 'Job killed: ExecuteAction: Start to execute action TerminateJob '
- 'Job killed: PodGroupPending: PodGroup default:killed unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
- 'Pod clean-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 Releasing, 2 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup clean-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 2 minAvailable'
- 'PodGroup clean-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
- 'PodGroup clean-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup clean-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 Releasing, 2 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup killed-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 2 minAvailable'
- 'PodGroup killed-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup unruled-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 Running, 2 minAvailable'
- 'PodGroup unruled-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
