# KWOK stages that make pods follow their playground/ annotations. Give them to KWOK in place of its own.
apiVersion: kwok.x-k8s.io/v1alpha1
kind: Stage
metadata: {name: playground-node-ready}
spec:
  resourceRef: {apiGroup: v1, kind: Node}
  selector:
    matchExpressions:
    - {key: '.status.conditions[] | select(.type == "Ready") | .type', operator: DoesNotExist}
  next:
    statusTemplate: |
      conditions: [{type: Ready, status: "True", reason: KubeletReady}]
---
apiVersion: kwok.x-k8s.io/v1alpha1
kind: Stage
metadata: {name: playground-pod-start}
spec:
  resourceRef: {apiGroup: v1, kind: Pod}
  selector:
    matchExpressions:
    - {key: .metadata.deletionTimestamp, operator: DoesNotExist}
    - {key: .status.phase, operator: In, values: [Pending]}
  delay:
    durationMilliseconds: 0
    durationFrom: {expressionFrom: '.metadata.annotations["playground/start-takes"]'}
  next:
    statusTemplate: |
      phase: Running
      startTime: {{ Now | Quote }}
      conditions: [{type: Ready, status: "True"}]
---
apiVersion: kwok.x-k8s.io/v1alpha1
kind: Stage
metadata: {name: playground-pod-exit}
spec:
  resourceRef: {apiGroup: v1, kind: Pod}
  selector:
    matchExpressions:
    - {key: .metadata.deletionTimestamp, operator: DoesNotExist}
    - {key: .status.phase, operator: In, values: [Running]}
    - {key: '.metadata.annotations["playground/run-for"]', operator: Exists}
  delay:
    durationFrom: {expressionFrom: '.metadata.annotations["playground/run-for"]'}
  next:
    statusTemplate: |
      {{ $code := or (index .metadata.annotations "playground/exit-code") "0" }}
      phase: {{ if eq $code "0" }}Succeeded{{ else }}Failed{{ end }}
      conditions: [{type: Ready, status: "False"}]
      containerStatuses:
      {{ range .spec.containers }}
      - {name: {{ .name | Quote }}, image: {{ .image | Quote }}, ready: false, restartCount: 0,
         state: {terminated: {exitCode: {{ $code }} }}}
      {{ end }}
---
apiVersion: kwok.x-k8s.io/v1alpha1
kind: Stage
metadata: {name: playground-pod-stop}
spec:
  resourceRef: {apiGroup: v1, kind: Pod}
  selector:
    matchExpressions:
    - {key: .metadata.deletionTimestamp, operator: Exists}
    - {key: '.metadata.annotations["playground/stop-takes"] // "0s"', operator: NotIn, values: [never]}
  delay:
    durationMilliseconds: 0
    durationFrom:
      expressionFrom: >-
        .metadata | if .annotations["playground/stop-takes"] == "grace-period" then .deletionTimestamp
        else .annotations["playground/stop-takes"] end
  next:
    delete: true
