v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 5b5df46d}
---
releases: [v1.11.2]
facts:
  9s queue org state: Open
  9s queue team state: Open
refused:
- "1s: admission webhook \"validatejob.volcano.sh\" denied the request: can only submit job to leaf queue, queue `org` has 1 child queues;"
