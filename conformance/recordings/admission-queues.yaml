v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 2a2a1092}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 2a2a1092}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 2a2a1092}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 2a2a1092}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 2a2a1092}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 2a2a1092}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 2a2a1092}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 2a2a1092}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 2a2a1092}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s queue fine state: Open
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  9s queue no-deserved state: Open
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
facts:
  9s queue over state: Open
  9s queue under state: Open
---
releases: [v1.8.2, v1.9.0, v1.10.2]
facts:
  9s queue orphan state: Open
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.spec.weight: Invalid value: -1: queue weight must be a positive integer"
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.spec.deserved.cpu: Invalid value: \"4\": deserved[cpu]=4 must be <= capability[cpu]=2"
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.spec.deserved.cpu: Invalid value: \"2\": deserved[cpu]=2 must be >= guarantee[cpu]=4"
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.spec.deserved.cpu: Invalid value: \"<nil>\": deserved[cpu] must be >= guarantee[cpu]=4"
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: failed to get parent queue absent of queue orphan: queue.scheduling.volcano.sh \"absent\" not found"
- "0s: Queue.scheduling.volcano.sh \"negative\" is invalid: spec.weight: Invalid value: -1: spec.weight in body should be greater than or equal to 1"
---
releases: [v1.11.2]
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: failed to get parent queue of queue orphan: queue.scheduling.volcano.sh \"absent\" not found"
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.spec.weight: Invalid value: -1: queue weight must be a positive integer"
---
releases: [v1.12.2]
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: failed to get parent queue of queue orphan: queue.scheduling.volcano.sh \"absent\" not found"
- "0s: Queue.scheduling.volcano.sh \"negative\" is invalid: spec.weight: Invalid value: -1: spec.weight in body should be greater than or equal to 1"
---
releases: [v1.13.0]
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.spec.deserved: Invalid value: \"cpu 4000.00, memory 0.00\": deserved should less equal than capability"
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.spec.guarantee: Invalid value: \"cpu 4000.00, memory 0.00\": guarantee should less equal than deserved"
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: failed to get parent queue of queue orphan: queue.scheduling.volcano.sh \"absent\" not found"
- "0s: Queue.scheduling.volcano.sh \"negative\" is invalid: spec.weight: Invalid value: -1: spec.weight in body should be greater than or equal to 1"
