v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: e449df67}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: e449df67}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e449df67}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: e449df67}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: e449df67}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: e449df67}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e449df67}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: e449df67}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: e449df67}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/fine minMember: 1
  9s podgroup default/fine minResources: {cpu: 1.0}
  9s podgroup default/fine phase: Running
  9s pods default/fine-w: {Running: 1}
  9s vcjob default/fine phase: Running
  9s vcjob default/fine retries: 0
messages:
- 'PodGroup fine-UID: Scheduled: pod group is ready'
- 'PodGroup fine-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup fine-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job fine: PodGroupPending: PodGroup default:fine unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job fine: PodGroupPending: PodGroup default:fine unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queues.scheduling.volcano.sh \"absent\" not found;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: duplicated task name w;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 'minAvailable' is greater than 'replicas' in task: w, job: task-too-high; job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* duplicate event PodFailed  across different policy\n\n valid events are [* PodFailed Unknown TaskFailed PodEvicted TaskCompleted JobUpdated], valid actions are [RestartJob TerminateJob CompleteJob AbortJob RestartTask ResumeJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job has dependencies between tasks, but doesn't form a directed acyclic graph(DAG);"
---
releases: [v1.9.0]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queues.scheduling.volcano.sh \"absent\" not found;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: duplicated task name w;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 'minAvailable' is greater than 'replicas' in task: w, job: task-too-high; job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* duplicate event PodFailed  across different policy\n\n valid events are [Unknown TaskFailed JobUpdated TaskCompleted * PodFailed PodEvicted], valid actions are [RestartJob RestartTask TerminateJob ResumeJob AbortJob CompleteJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job has dependencies between tasks, but doesn't form a directed acyclic graph(DAG);"
---
releases: [v1.10.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queues.scheduling.volcano.sh \"absent\" not found;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: duplicated task name w;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 'minAvailable' is greater than 'replicas' in task: w, job: task-too-high; job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* duplicate event PodFailed  across different policy\n\n valid events are [JobUpdated * PodEvicted Unknown PodFailed TaskCompleted TaskFailed], valid actions are [CompleteJob ResumeJob AbortJob RestartJob RestartTask TerminateJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job has dependencies between tasks, but doesn't form a directed acyclic graph(DAG);"
---
releases: [v1.11.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queue.scheduling.volcano.sh \"absent\" not found;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: duplicated task name w;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 'minAvailable' is greater than 'replicas' in task: w, job: task-too-high; job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* duplicate event PodFailed  across different policy\n\n valid events are [* PodFailed PodPending Unknown TaskCompleted TaskFailed PodEvicted JobUpdated], valid actions are [RestartTask RestartPod TerminateJob CompleteJob ResumeJob AbortJob RestartJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job has dependencies between tasks, but doesn't form a directed acyclic graph(DAG);"
messages:
- 'StatefulSet web: SuccessfulCreate: create Pod web-N in StatefulSet web successful'
---
releases: [v1.12.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queue.scheduling.volcano.sh \"absent\" not found;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: duplicated task name w;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 'minAvailable' is greater than 'replicas' in task: w, job: task-too-high; job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* duplicate event PodFailed  across different policy\n\n valid events are [* TaskCompleted PodFailed PodEvicted PodPending Unknown TaskFailed JobUpdated], valid actions are [ResumeJob RestartJob AbortJob RestartTask RestartPod TerminateJob CompleteJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job has dependencies between tasks, but doesn't form a directed acyclic graph(DAG);"
---
releases: [v1.13.0]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queue.scheduling.volcano.sh \"absent\" not found;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: duplicated task name w;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 'minAvailable' is greater than 'replicas' in task: w, job: task-too-high; job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* duplicate event PodFailed  across different policy\n\n valid events are [* PodEvicted Unknown TaskFailed JobUpdated PodFailed PodPending TaskCompleted], valid actions are [AbortJob RestartTask TerminateJob ResumeJob RestartJob RestartPod CompleteJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job has dependencies between tasks, but doesn't form a directed acyclic graph(DAG);"
messages:
- 'PodGroup fine-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queue.scheduling.volcano.sh \"absent\" not found;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: duplicated task name w;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 'minAvailable' is greater than 'replicas' in task: w, job: task-too-high; job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* duplicate event PodFailed  across different policy\n\n valid events are [* PodFailed PodPending TaskCompleted TaskFailed JobUpdated PodEvicted Unknown], valid actions are [AbortJob RestartJob RestartTask CompleteJob RestartPod RestartPartition TerminateJob ResumeJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job has dependencies between tasks, but doesn't form a directed acyclic graph(DAG);"
---
releases: [v1.15.1]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queue.scheduling.volcano.sh \"absent\" not found;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: duplicated task name w;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 'minAvailable' is greater than 'replicas' in task: w, job: task-too-high; job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* duplicate event PodFailed  across different policy\n\n valid events are [PodPending Unknown TaskCompleted TaskFailed JobUpdated * PodFailed PodEvicted], valid actions are [RestartJob CompleteJob AbortJob RestartTask RestartPod RestartPartition TerminateJob ResumeJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job has dependencies between tasks, but doesn't form a directed acyclic graph(DAG);"
---
releases: [v1.16.0-alpha.1]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queue.scheduling.volcano.sh \"absent\" not found;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: duplicated task name w;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 'minAvailable' is greater than 'replicas' in task: w, job: task-too-high; job 'minAvailable' should not be greater than total replicas in tasks;"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: 1 error occurred:\n\t* duplicate event PodFailed  across different policy\n\n valid events are [* PodPending Unknown TaskCompleted TaskFailed PodFailed PodEvicted JobUpdated], valid actions are [RestartTask RestartPod ResumeJob AbortJob RestartJob RestartPartition TerminateJob CompleteJob];"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: job has dependencies between tasks, but doesn't form a directed acyclic graph(DAG);"
