v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 2b3abb3e}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 2b3abb3e}
---
releases: [v1.13.0]
facts:
  9s queue team state: Open
---
releases: [v1.14.4]
refused:
- "0s: admission webhook \"validatequeue.volcano.sh\" denied the request: requestBody.spec.deserved.cpu: Invalid value: \"<nil>\": deserved[cpu] must be >= guarantee[cpu]=2"
