v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: d71644c5}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: d71644c5}
---
releases: [v1.13.0, v1.14.4]
facts:
  9s queue org state: Open
---
releases: [v1.13.0]
facts:
  9s queue team state: Open
---
releases: [v1.14.4]
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: queue team capability[cpu]=4 exceeds its ancestor's capability=2"
