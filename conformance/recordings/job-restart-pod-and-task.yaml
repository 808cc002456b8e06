v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: f96463e5}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: f96463e5}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: f96463e5}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: f96463e5}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: f96463e5}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: f96463e5}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f96463e5}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: f96463e5}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: f96463e5}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/b minMember: 3
  9s podgroup default/b minResources: {cpu: 3.0}
  9s podgroup default/b phase: Running
  9s pods default/b-ps: {Running: 1}
  9s pods default/b-worker: {Running: 2}
  9s vcjob default/b phase: Running
  9s vcjob default/b retries: 0
  19s podgroup default/b minMember: 3
  19s podgroup default/b minResources: {cpu: 3.0}
  19s pods default/b-ps: {Running: 1}
  19s vcjob default/b phase: Running
messages:
- 'Job b: ExecuteAction: Start to execute action RestartTask '
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 3
  9s podgroup default/a minResources: {cpu: 3.0}
  9s podgroup default/a phase: Running
  9s pods default/a-ps: {Running: 1}
  9s pods default/a-worker: {Running: 2}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 3
  19s podgroup default/a minResources: {cpu: 3.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b phase: Running
  19s pods default/a-ps: {Running: 1}
  19s pods default/a-worker: {Running: 2}
  19s pods default/b-worker: {Running: 2}
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 1
  19s vcjob default/b retries: 1
messages:
- 'Job a: ExecuteAction: Start to execute action RestartPod '
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/1 tasks in gang unschedulable: pod group is not ready, 1 Running, 3 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Running, 3 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.14.4, v1.15.1]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Running, 3 minAvailable'
- 'PodGroup a-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Running, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2]
facts:
  19s podgroup default/b phase: Unknown
  19s pods default/b-worker: {Failed: 1, Running: 1}
  19s vcjob default/b retries: 0
messages:
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 1 Failed, 2 Running, 3 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 1 Binding, 2 Running, 3 minAvailable'
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 1 Running, 2 Binding, 3 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/3 tasks in gang unschedulable: pod group is not ready, 1 Failed, 2 Running, 3 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.8.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.policies: Invalid value: \"RestartPod\": invalid policy action\n\n valid events are [JobUpdated * PodEvicted PodFailed Unknown TaskCompleted TaskFailed], valid actions are [AbortJob RestartJob RestartTask CompleteJob ResumeJob TerminateJob];"
- "11s: pods \"a-worker-0\" not found"
---
releases: [v1.9.0]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.policies: Invalid value: \"RestartPod\": invalid policy action\n\n valid events are [TaskCompleted TaskFailed Unknown JobUpdated * PodFailed PodEvicted], valid actions are [ResumeJob RestartJob RestartTask TerminateJob AbortJob CompleteJob];"
- "11s: pods \"a-worker-0\" not found"
---
releases: [v1.10.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.policies: Invalid value: \"RestartPod\": invalid policy action\n\n valid events are [PodFailed PodEvicted TaskFailed JobUpdated * Unknown TaskCompleted], valid actions are [ResumeJob AbortJob RestartJob RestartTask TerminateJob CompleteJob];"
- "11s: pods \"a-worker-0\" not found"
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/3 tasks in gang unschedulable: pod group is not ready, 1 Failed, 2 Running, 3 minAvailable'
---
releases: [v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 1 Binding, 2 Running, 3 minAvailable'
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 Running, 3 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 1 Running, 2 Binding, 3 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
