v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: f982eff9}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: f982eff9}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: f982eff9}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: f982eff9}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: f982eff9}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: f982eff9}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: f982eff9}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: f982eff9}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  9s podgroup default/uneven minMember: 3
  9s podgroup default/uneven minResources: {cpu: 3.0}
  9s podgroup default/uneven phase: Running
  9s pods default/uneven-w: {Running: 3}
  9s queue low state: Open
  9s vcjob default/uneven phase: Running
  9s vcjob default/uneven retries: 0
messages:
- 'PodGroup uneven-UID: Scheduled: pod group is ready'
- 'PodGroup uneven-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/pod-policy minMember: 1
  9s podgroup default/pod-policy minResources: {cpu: 1.0}
  9s podgroup default/pod-policy phase: Running
  9s pods default/pod-policy-w: {Running: 1}
  9s vcjob default/pod-policy phase: Running
  9s vcjob default/pod-policy retries: 0
messages:
- 'PodGroup pod-policy-UID: Scheduled: pod group is ready'
- 'PodGroup pod-policy-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
facts:
  9s queue heavy state: Open
---
releases: [v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  9s podgroup default/ranked minMember: 1
  9s podgroup default/ranked minResources: {cpu: 1.0}
  9s podgroup default/ranked phase: Running
  9s pods default/ranked-w: {Running: 1}
  9s vcjob default/ranked phase: Running
  9s vcjob default/ranked retries: 0
messages:
- 'PodGroup ranked-UID: Scheduled: pod group is ready'
- 'PodGroup ranked-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job uneven: PodGroupPending: PodGroup default:uneven unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job uneven: PodGroupPending: PodGroup default:uneven unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
refused:
- "0s: Queue.scheduling.volcano.sh \"heavy\" is invalid: spec.weight: Invalid value: 70000: spec.weight in body should be less than or equal to 65535"
- "0s: Queue.scheduling.volcano.sh \"low\" is invalid: spec.priority: Invalid value: -1: spec.priority in body should be greater than or equal to 0"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 'Replicas' are not equal to TotalPartitions*PartitionSize in task: w, job: uneven"
messages:
- 'PodGroup pod-policy-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup ranked-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.policies: Invalid value: \"RestartPod\": invalid policy action\n\n valid events are [* PodFailed PodEvicted Unknown TaskCompleted TaskFailed JobUpdated], valid actions are [RestartJob TerminateJob CompleteJob ResumeJob AbortJob RestartTask];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job plugin: hcclrank;"
---
releases: [v1.9.0]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.policies: Invalid value: \"RestartPod\": invalid policy action\n\n valid events are [* PodFailed Unknown TaskFailed JobUpdated PodEvicted TaskCompleted], valid actions are [AbortJob RestartJob RestartTask TerminateJob CompleteJob ResumeJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job plugin: hcclrank;"
---
releases: [v1.10.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.policies: Invalid value: \"RestartPod\": invalid policy action\n\n valid events are [* PodFailed PodEvicted Unknown TaskCompleted TaskFailed JobUpdated], valid actions are [TerminateJob CompleteJob AbortJob RestartJob RestartTask ResumeJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job plugin: hcclrank;"
---
releases: [v1.11.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job plugin: hcclrank;"
messages:
- 'Job pod-policy: PodGroupPending: PodGroup default:pod-policy unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.12.2]
refused:
- "0s: Queue.scheduling.volcano.sh \"heavy\" is invalid: spec.weight: Invalid value: 70000: spec.weight in body should be less than or equal to 65535"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job plugin: hcclrank;"
---
releases: [v1.13.0]
refused:
- "0s: Queue.scheduling.volcano.sh \"heavy\" is invalid: spec.weight: Invalid value: 70000: spec.weight in body should be less than or equal to 65535"
messages:
- 'PodGroup pod-policy-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup ranked-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup uneven-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
