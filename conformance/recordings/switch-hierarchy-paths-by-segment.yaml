v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 19e14e58}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 19e14e58}
---
releases: [v1.10.2, v1.11.2]
facts:
  9s queue science state: Open
---
releases: [v1.10.2]
refused:
- "2s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.metadata.annotations: Invalid value: \"root/sci\": root/sci is not allowed to be in the sub path of root/science of queue science"
---
releases: [v1.11.2]
facts:
  9s queue sci state: Open
