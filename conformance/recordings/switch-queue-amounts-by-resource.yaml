v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 58c86cbd}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 58c86cbd}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s queue org state: Open
---
releases: [v1.13.0]
facts:
  9s queue team state: Open
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.spec.deserved: Invalid value: \"cpu 2000.00, memory 8589934592.00\": deserved should less equal than capability"
---
releases: [v1.14.4]
facts:
  9s queue solo state: Open
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: parent queue org validation failed: sum of children's deserved (cpu 2000.00, memory 0.00) exceeds parent's deserved limit (cpu 0.00, memory 0.00)"
