v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 42828b35}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 42828b35}
---
releases: [v1.11.2, v1.12.2]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  9s podgroup default/web phase: Running
  9s pods default/web: {Running: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'StatefulSet web: SuccessfulCreate: create Pod web-N in StatefulSet web successful'
- 'StatefulSet web: SuccessfulDelete: delete Pod web-N in StatefulSet web successful'
---
releases: [v1.11.2]
facts:
  19s podgroup default/web minMember: 1
  19s podgroup default/web minResources: {cpu: 1.0}
  19s podgroup default/web phase: Inqueue
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
