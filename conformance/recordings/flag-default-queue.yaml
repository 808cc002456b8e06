v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 6b5bde68}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 6b5bde68}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s nodes default/named-w: {only: 1}
  9s podgroup default/named minMember: 1
  9s podgroup default/named minResources: {cpu: 1.0}
  9s podgroup default/named phase: Running
  9s pods default/named-w: {Running: 1}
  9s queue main state: Open
  9s vcjob default/named phase: Running
  9s vcjob default/named retries: 0
messages:
- 'PodGroup named-UID: Scheduled: pod group is ready'
- 'PodGroup named-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queues.scheduling.volcano.sh \"default\" not found;"
messages:
- 'Job named: PodGroupPending: PodGroup default:named unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1]
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: unable to find job queue: queue.scheduling.volcano.sh \"default\" not found;"
messages:
- 'PodGroup named-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
