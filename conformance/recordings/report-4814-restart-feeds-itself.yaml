v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 4dfbb821}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 4dfbb821}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 4dfbb821}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 4dfbb821}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 4dfbb821}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 4dfbb821}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4dfbb821}
v1.15.1: {kubernetes: v1.34.3, runs: 4, digest: 4dfbb821}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4dfbb821}
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0}
  9s podgroup default/a phase: Running
  9s pods default/a-plain: {Running: 2}
  9s pods default/a-split: {Running: 4}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 1
  19s podgroup default/a minResources: {cpu: 1.0}
  19s podgroup default/a phase: Running
  19s pods default/a-plain: {Running: 2}
  19s pods default/a-split: {Running: 4}
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 1
  29s podgroup default/a minMember: 1
  29s podgroup default/a minResources: {cpu: 1.0}
  29s podgroup default/a phase: Running
  29s pods default/a-plain: {Running: 2}
  29s pods default/a-split: {Running: 4}
  29s vcjob default/a phase: Running
  29s vcjob default/a retries: 2
messages:
- 'Job a: ExecuteAction: Start to execute action RestartPartition '
- 'Job a: ExecuteAction: Start to execute action RestartTask '
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup a-UID: Unschedulable: 0/6 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 6 Binding'
---
releases: [v1.8.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.tasks.policies: Invalid value: \"RestartPartition\": invalid policy action\n\n valid events are [Unknown TaskCompleted TaskFailed JobUpdated * PodEvicted PodFailed], valid actions are [CompleteJob ResumeJob TerminateJob AbortJob RestartJob RestartTask];"
- "11s: pods \"a-plain-1\" not found"
- "21s: pods \"a-split-2\" not found"
---
releases: [v1.9.0]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.tasks.policies: Invalid value: \"RestartPartition\": invalid policy action\n\n valid events are [TaskFailed Unknown TaskCompleted JobUpdated * PodFailed PodEvicted], valid actions are [CompleteJob ResumeJob AbortJob RestartTask RestartJob TerminateJob];"
- "11s: pods \"a-plain-1\" not found"
- "21s: pods \"a-split-2\" not found"
---
releases: [v1.10.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.tasks.policies: Invalid value: \"RestartPartition\": invalid policy action\n\n valid events are [* TaskCompleted TaskFailed JobUpdated PodFailed PodEvicted Unknown], valid actions are [RestartJob RestartTask TerminateJob ResumeJob CompleteJob AbortJob];"
- "11s: pods \"a-plain-1\" not found"
- "21s: pods \"a-split-2\" not found"
---
releases: [v1.11.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.tasks.policies: Invalid value: \"RestartPartition\": invalid policy action\n\n valid events are [PodEvicted PodPending TaskCompleted JobUpdated * PodFailed Unknown TaskFailed], valid actions are [RestartJob RestartPod TerminateJob CompleteJob ResumeJob AbortJob RestartTask];"
- "11s: pods \"a-plain-1\" not found"
- "21s: pods \"a-split-2\" not found"
---
releases: [v1.12.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.tasks.policies: Invalid value: \"RestartPartition\": invalid policy action\n\n valid events are [PodFailed PodEvicted PodPending Unknown TaskFailed JobUpdated * TaskCompleted], valid actions are [AbortJob RestartTask RestartPod TerminateJob CompleteJob ResumeJob RestartJob];"
- "11s: pods \"a-plain-1\" not found"
- "21s: pods \"a-split-2\" not found"
---
releases: [v1.13.0]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* spec.tasks.policies: Invalid value: \"RestartPartition\": invalid policy action\n\n valid events are [* PodFailed TaskCompleted PodEvicted PodPending Unknown TaskFailed JobUpdated], valid actions are [RestartTask TerminateJob ResumeJob AbortJob RestartJob RestartPod CompleteJob];"
- "11s: pods \"a-plain-1\" not found"
- "21s: pods \"a-split-2\" not found"
