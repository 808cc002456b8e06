v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: b9350d98}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: b9350d98}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s vcjob kube-system/system retries: 0
---
releases: [v1.13.0]
facts:
  9s vcjob kube-system/system phase: Pending
---
releases: [v1.14.4]
facts:
  9s podgroup kube-system/system minMember: 1
  9s podgroup kube-system/system minResources: {cpu: 1.0}
  9s podgroup kube-system/system phase: Running
  9s pods kube-system/system-w: {Running: 1}
  9s vcjob kube-system/system phase: Running
messages:
- 'PodGroup system-UID: Scheduled: pod group is ready'
- 'PodGroup system-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup system-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
