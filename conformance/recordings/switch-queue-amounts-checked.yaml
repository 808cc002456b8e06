v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 1b7851f8}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 1b7851f8}
---
releases: [v1.12.2]
facts:
  9s queue team state: Open
---
releases: [v1.13.0]
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.spec.deserved: Invalid value: \"cpu 4000.00, memory 0.00\": deserved should less equal than capability"
