v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: 7e839484}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 7e839484}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 7e839484}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 7e839484}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 7e839484}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 7e839484}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 7e839484}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 7e839484}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 7e839484}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 7e839484}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/done minMember: 2
  9s podgroup default/done minResources: {cpu: 2.0}
  9s pods default/done: {Succeeded: 2}
  19s podgroup default/done minMember: 2
  19s podgroup default/done minResources: {cpu: 2.0}
  19s podgroup default/done phase: Inqueue
messages:
- 'PodGroup done: Scheduled: pod group is ready'
- 'PodGroup done: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/done phase: Completed
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup done: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.7.0]
facts:
  9s podgroup default/done phase: Running
---
releases: [v1.13.0]
messages:
- 'PodGroup done: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
