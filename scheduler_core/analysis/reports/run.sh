#!/bin/sh
# Sets up a kind cluster of its own, with Volcano and KWOK, and plays the scenario there. See README.md.
set -eu
cd "$(dirname "$0")"

volcano=@VOLCANO@
kwok=v0.7.0

# Your own kubeconfig is neither read nor written.
export KUBECONFIG="$PWD/kubeconfig"
kubectl() { command kubectl --kubeconfig="$KUBECONFIG" --context="kind-$cluster" "$@"; }

refuse() {
  echo "run.sh: $*" >&2
  exit 2
}

# The file `cluster` holds the name that setup drew, and the checksum of the kubeconfig that kind wrote.
require_own_cluster() {
  [ -f cluster ] || refuse "no replay cluster has been set up here; run: sh run.sh"
  read -r cluster checksum <cluster
  case $cluster in
    volcano-replay-?*) ;;
    *) refuse "$cluster is no replay cluster" ;;
  esac
  [ "$(cksum <kubeconfig)" = "$checksum" ] ||
    refuse "$KUBECONFIG has changed since setup, so it may lead to no replay cluster. Ours is $cluster"
}

# For what a controller has yet to make.
await() {
  tries=0
  until kubectl get "$@" >/dev/null 2>&1; do
    tries=$((tries + 1))
    [ "$tries" -lt 60 ] || refuse "still absent after a minute: $*"
    sleep 1
  done
}

setup() {
  [ ! -e cluster ] || refuse "a cluster has been set up here already; first run: sh run.sh delete"
  if [ -e kubeconfig ] || [ -L kubeconfig ]; then
    refuse "$KUBECONFIG was not written by this script, so it leads to no replay cluster; move it away"
  fi
  cluster=volcano-replay-$(od -An -N4 -tx1 /dev/urandom | tr -d ' ')
  kind create cluster --name "$cluster" --kubeconfig "$KUBECONFIG"
  checksum=$(cksum <kubeconfig)
  echo "$cluster $checksum" >cluster
  kubectl get node "$cluster-control-plane" >/dev/null

  kubectl apply -f "https://github.com/kubernetes-sigs/kwok/releases/download/$kwok/kwok.yaml"
  kubectl wait --for=condition=Established customresourcedefinitions.apiextensions.k8s.io/stages.kwok.x-k8s.io
  kubectl apply -f kwok-stages.yaml
  kubectl apply -f "https://raw.githubusercontent.com/volcano-sh/volcano/$volcano/installer/volcano-development.yaml"

  # Keeps Volcano off the real node, and that node's resources out of the queues' shares.
  kubectl patch deployments.apps volcano-scheduler --namespace=volcano-system --type=json -p '[{"op": "add",
    "path": "/spec/template/spec/containers/0/args/0", "value": "--node-selector=kwok.x-k8s.io/node:fake"}]'
  kubectl rollout status deployments.apps/kwok-controller --namespace=kube-system --timeout=5m
  for component in admission controllers scheduler; do
    kubectl rollout status "deployments.apps/volcano-$component" --namespace=volcano-system --timeout=5m
  done
  await queues.scheduling.volcano.sh default
}

play() {
  require_own_cluster
  # Only that cluster has a node of this name. Cordoned, it runs none of the scenario's images.
  kubectl cordon "$cluster-control-plane" || refuse "$KUBECONFIG leads to no replay cluster"
  began=
  scenario
}

delete() {
  require_own_cluster
  kind delete cluster --name "$cluster" --kubeconfig "$KUBECONFIG"
  rm -f cluster kubeconfig
}

# The kubelet takes up to a minute and a half to hand the scheduler its new ConfigMap.
configured() { [ -n "$began" ] || sleep "${CONFIGURATION_SECONDS:-90}"; }

begin() { began=$(date +%s); }

at() {
  sleep "$(awk -v due="$1" -v past="$(($(date +%s) - began))" 'BEGIN { print (due > past ? due - past : 0) }')"
  echo "--- $1 s"
}

scenario() {
@SCENARIO@
}

case $* in
  "")
    setup
    play
    ;;
  setup | play | delete) "$1" ;;
  *) refuse "$* is no replay cluster: this plays only on one that it sets up. Usage: sh run.sh [setup | play | delete]" ;;
esac
