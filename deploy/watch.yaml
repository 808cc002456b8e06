# Runs `volcano-playground watch` in the cluster that it follows. docs/recording-a-history.md says how.
apiVersion: v1
kind: Namespace
metadata:
  name: volcano-playground
  labels: {pod-security.kubernetes.io/enforce: restricted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: watch, namespace: volcano-playground}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: volcano-playground-watch}
rules:
- apiGroups: [""]
  resources: [namespaces, nodes, pods, limitranges, resourcequotas, persistentvolumes, persistentvolumeclaims]
  verbs: [list, watch]
- {apiGroups: [apps], resources: [daemonsets, deployments, replicasets, statefulsets], verbs: [list, watch]}
- {apiGroups: [batch, batch.volcano.sh], resources: [jobs], verbs: [list, watch]}
- {apiGroups: [node.k8s.io], resources: [runtimeclasses], verbs: [list, watch]}
- {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
- {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list, watch]}
- {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [list, watch]}
- {apiGroups: [scheduling.volcano.sh], resources: [queues, podgroups], verbs: [list, watch]}
- {apiGroups: [topology.volcano.sh], resources: [hypernodes], verbs: [list, watch]}
- {apiGroups: [kubeflow.org], resources: [pytorchjobs, tfjobs, mpijobs], verbs: [list, watch]}
- {apiGroups: [trainer.kubeflow.org], resources: [trainjobs, trainingruntimes, clustertrainingruntimes], verbs: [list, watch]}
- {apiGroups: [ray.io], resources: [rayjobs, rayclusters], verbs: [list, watch]}
- {apiGroups: [sparkoperator.k8s.io], resources: [sparkapplications], verbs: [list, watch]}
- {apiGroups: [leaderworkerset.x-k8s.io], resources: [leaderworkersets], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: volcano-playground-watch}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: volcano-playground-watch}
subjects: [{kind: ServiceAccount, name: watch, namespace: volcano-playground}]
---
# The scheduler's configuration, and no other ConfigMap. If yours has another name or namespace, change this and its binding.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: volcano-playground-watch, namespace: volcano-system}
rules:
- {apiGroups: [""], resources: [configmaps], resourceNames: [volcano-scheduler-configmap], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: volcano-playground-watch, namespace: volcano-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: volcano-playground-watch}
subjects: [{kind: ServiceAccount, name: watch, namespace: volcano-playground}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: history, namespace: volcano-playground}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: watch, namespace: volcano-playground}
spec:
  replicas: 1
  strategy: {type: Recreate}  # one writer to a folder
  selector: {matchLabels: {app.kubernetes.io/name: volcano-playground-watch}}
  template:
    metadata:
      labels: {app.kubernetes.io/name: volcano-playground-watch}
    spec:
      serviceAccountName: watch
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: watch
        image: volcano-playground  # built from the Dockerfile; name it as your cluster can pull it
        command: [volcano-playground, watch, /data/history]
        resources:
          requests: {cpu: 100m, memory: 512Mi}
          limits: {memory: 2Gi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        - {name: history, mountPath: /data}
        - {name: home, mountPath: /home/playground}  # kubectl's cache
      volumes:
      - {name: history, persistentVolumeClaim: {claimName: history}}
      - {name: home, emptyDir: {}}
