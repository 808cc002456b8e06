v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: c98a04a0}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: c98a04a0}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: c98a04a0}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: c98a04a0}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: c98a04a0}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: c98a04a0}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c98a04a0}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: c98a04a0}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: c98a04a0}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/in-leaf minMember: 1
  9s podgroup default/in-leaf minResources: {cpu: 1.0}
  9s queue a state: Open
  9s queue org state: Open
  9s vcjob default/in-leaf retries: 0
messages:
- 'PodGroup in-leaf-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/in-leaf phase: Running
  9s pods default/in-leaf-w: {Running: 1}
  9s vcjob default/in-leaf phase: Running
messages:
- 'PodGroup in-leaf-UID: Scheduled: pod group is ready'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  9s queue greedy state: Open
  9s queue wide state: Open
---
releases: [v1.8.2, v1.9.0, v1.10.2]
facts:
  9s podgroup default/in-parent minMember: 1
  9s podgroup default/in-parent minResources: {cpu: 1.0}
  9s podgroup default/in-parent phase: Running
  9s pods default/in-parent-w: {Running: 1}
  9s vcjob default/in-parent phase: Running
  9s vcjob default/in-parent retries: 0
messages:
- 'PodGroup in-parent-UID: Scheduled: pod group is ready'
- 'PodGroup in-parent-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.11.2, v1.12.2, v1.13.0]
facts:
  9s podgroup default/in-leaf phase: Pending
  9s vcjob default/in-leaf phase: Pending
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: can only submit job to leaf queue, queue `org` has 3 child queues;"
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: parent queue org validation failed: sum of children's deserved (cpu 8000.00, memory 0.00) exceeds parent's deserved limit (cpu 6000.00, memory 0.00)"
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: queue wide capability[cpu]=12 exceeds its ancestor's capability=8"
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: can only submit job to leaf queue, queue `org` has 1 child queues;"
messages:
- 'PodGroup in-leaf-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job in-leaf: PodGroupPending: PodGroup default:in-leaf unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job in-parent: PodGroupPending: PodGroup default:in-parent unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job in-leaf: PodGroupPending: PodGroup default:in-leaf unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
---
releases: [v1.10.2]
messages:
- 'Job in-parent: PodGroupPending: PodGroup default:in-parent unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
