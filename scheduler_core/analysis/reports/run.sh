#!/bin/sh
# Plays the scenario on a test cluster that runs Volcano and KWOK. README.md has the set-up.
cd "$(dirname "$0")" || exit 2

# It replaces the scheduler's configuration and deletes pods, so the cluster must be named on purpose.
context=${1:?usage: run.sh KUBECTL_CONTEXT}
kubectl() { command kubectl --context "$context" "$@"; }
kubectl get queues.scheduling.volcano.sh >/dev/null || exit 2

# What admission refuses is reported, and the play goes on without it.
apply() { kubectl apply -f "$1"; }

# The kubelet takes up to a minute and a half to hand the scheduler its new ConfigMap.
configured() { [ -n "$began" ] || sleep "${CONFIGURATION_SECONDS:-90}"; }

begin() { began=$(date +%s); }

at() {
  sleep "$(awk -v due="$1" -v past="$(($(date +%s) - began))" 'BEGIN { print (due > past ? due - past : 0) }')"
  echo "--- $1 s"
}

# send ACTION NAMESPACE TARGET_FIELDS UID, as vcctl does
send() {
  printf '{"apiVersion": "bus.volcano.sh/v1alpha1", "kind": "Command", "action": "%s",
    "metadata": {"generateName": "step-", "namespace": %s}, "target": {%s, "uid": "%s"}}' "$@" | kubectl create -f -
}
