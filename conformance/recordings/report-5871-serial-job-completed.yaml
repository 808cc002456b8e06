v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: ec272cbf}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: ec272cbf}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ec272cbf}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: ec272cbf}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ec272cbf}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: ec272cbf}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ec272cbf}
v1.15.1: {kubernetes: v1.34.3, runs: 4, digest: ec272cbf}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: ec272cbf}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/serial minMember: 1
  9s podgroup default/serial minResources: {cpu: 1.0}
  9s podgroup default/serial phase: Running
  9s pods default/serial: {Running: 1}
  19s podgroup default/serial minMember: 1
  19s podgroup default/serial minResources: {cpu: 1.0}
  19s podgroup default/serial phase: Completed
  19s pods default/serial: {Pending: 1, Succeeded: 1}
  29s podgroup default/serial minMember: 1
  29s podgroup default/serial minResources: {cpu: 1.0}
  29s podgroup default/serial phase: Running
  29s pods default/serial: {Running: 1, Succeeded: 1}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.8.2]
messages:
- 'Job serial: SuccessfulCreate: Created pod: serial-9h98d'
- 'Job serial: SuccessfulCreate: Created pod: serial-kvkdg'
- 'Pod serial-kvkdg: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodeUnschedulable predicates failed node(s) were unschedulable.'
---
releases: [v1.9.0]
messages:
- 'Job serial: SuccessfulCreate: Created pod: serial-4s2xk'
- 'Job serial: SuccessfulCreate: Created pod: serial-ww7cl'
- 'Pod serial-4s2xk: FailedScheduling: 0/1 nodes are unavailable: 1 plugin NodeUnschedulable predicates failed node(s) were unschedulable.'
---
releases: [v1.10.2]
messages:
- 'Job serial: SuccessfulCreate: Created pod: serial-8hrz2'
- 'Job serial: SuccessfulCreate: Created pod: serial-jmxj4'
- 'Pod serial-jmxj4: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
---
releases: [v1.11.2]
messages:
- 'Job serial: SuccessfulCreate: Created pod: serial-hsg5w'
- 'Job serial: SuccessfulCreate: Created pod: serial-xntt5'
- 'Pod serial-xntt5: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
---
releases: [v1.12.2]
messages:
- 'Job serial: SuccessfulCreate: Created pod: serial-hj6hr'
- 'Job serial: SuccessfulCreate: Created pod: serial-kpfkt'
- 'Pod serial-hj6hr: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
---
releases: [v1.13.0]
messages:
- 'Job serial: SuccessfulCreate: Created pod: serial-6mt4q'
- 'Job serial: SuccessfulCreate: Created pod: serial-jsntn'
- 'Pod serial-jsntn: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
---
releases: [v1.14.4]
messages:
- 'Job serial: SuccessfulCreate: Created pod: serial-8cwvd'
- 'Job serial: SuccessfulCreate: Created pod: serial-xx6hz'
- 'Pod serial-8cwvd: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
---
releases: [v1.15.1]
messages:
- 'Job serial: SuccessfulCreate: Created pod: serial-d2d8d'
- 'Job serial: SuccessfulCreate: Created pod: serial-zkpzl'
- 'Pod serial-d2d8d: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
---
releases: [v1.16.0-alpha.1]
messages:
- 'Job serial: SuccessfulCreate: Created pod: serial-g5t8d'
- 'Job serial: SuccessfulCreate: Created pod: serial-r9vnv'
- 'Pod serial-r9vnv: FailedScheduling: 0/1 nodes are unavailable: 1 node(s) were unschedulable.'
