v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 645c5424}
---
releases: [v1.8.2]
facts:
  9s podgroup default/cheap minMember: 1
  9s podgroup default/cheap minResources: {cpu: 1.0}
  9s podgroup default/cheap phase: Inqueue
  9s podgroup kube-public/urgent minMember: 1
  9s podgroup kube-public/urgent minResources: {cpu: 1.0}
  9s podgroup kube-public/urgent phase: Inqueue
  9s pods default/cheap: {Pending: 1}
  9s pods kube-public/urgent: {Pending: 1}
  19s podgroup default/cheap minMember: 1
  19s podgroup default/cheap minResources: {cpu: 1.0}
  19s podgroup default/cheap phase: Inqueue
  19s podgroup kube-public/urgent minMember: 1
  19s podgroup kube-public/urgent minResources: {cpu: 1.0}
  19s podgroup kube-public/urgent phase: Running
  19s pods default/cheap: {Pending: 1}
  19s pods kube-public/urgent: {Running: 1}
messages:
- 'Pod cheap: FailedScheduling: 0/0 nodes are unavailable'
- 'Pod cheap: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod urgent: FailedScheduling: 0/0 nodes are unavailable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
