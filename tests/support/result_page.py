"""What a user does on the result side of the screen, and a scenario with something of everything to see."""

import json

from playwright.sync_api import expect

LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}


def job(name, at, pods, gpus, priority="low", minimum=None, queue="default", count=1):
    return f"""---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: {name}
  annotations: {{playground/at: {at}{f', playground/count: "{count}", playground/every: 2s' if count > 1 else ""}}}
spec:
  queue: {queue}
  priorityClassName: {priority}
  minAvailable: {minimum or pods}
  tasks:
  - name: w
    replicas: {pods}
    template:
      metadata:
        annotations: {{playground/run-for: 40s, playground/stop-takes: 3s}}
      spec:
        restartPolicy: Never
        containers:
        - {{name: main, image: x, resources: {{limits: {{nvidia.com/gpu: "{gpus}"}}}}}}
"""


def nodes(name, zone, count=1):
    copies = f', annotations: {{playground/count: "{count}"}}' if count > 1 else ""
    return f"""---
apiVersion: v1
kind: Node
metadata: {{name: {name}, labels: {{topology.kubernetes.io/zone: {zone}}}{copies}}}
status: {{allocatable: {{cpu: "16", memory: 64Gi, nvidia.com/gpu: "4"}}}}
"""


POLICY = """\
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: low}, value: 1}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: tight}
spec: {capability: {nvidia.com/gpu: "2"}}
---
actions: enqueue, allocate, preempt, backfill
tiers:
- plugins: [{name: priority}, {name: gang}]
- plugins: [{name: predicates}, {name: proportion}, {name: nodeorder}]
"""

# batch fills both nodes, urgent evicts one of its pods at 11s, and stuck asks for more than its queue may hold.
BUSY = (
    POLICY
    + nodes("east-node", "east")
    + nodes("west-node", "west")
    + job("batch", "0s", pods=2, gpus=4, minimum=1)
    + job("urgent", "10s", pods=1, gpus=4, priority="high")
    + job("stuck", "20s", pods=1, gpus=4, queue="tight")
)


def open_run(page, run, query=""):
    page.goto(run["url"] + query)
    expect(page.locator(".result[aria-busy=false]")).to_be_visible()


def draw_as_big(page):
    """Has the page take any run for one with too many changes to fetch."""

    def intercept(socket):
        def pass_on(text):
            if (message := json.loads(text))["type"] == "status":
                message["run"]["progress"]["changes"] = 10**6
                socket.send(json.dumps(message))

        socket.connect_to_server().on_message(pass_on)

    page.route_web_socket("**/ws/runs/**", intercept)


def drawer(page):
    return page.get_by_role("complementary", name="Selection")


def clock(page):
    return page.get_by_label("Time at the playhead")


def table(page, name):
    page.get_by_role("tab", name=name, exact=True).click()
    return page.get_by_role("table", name=name)


def row_names(page):
    return page.get_by_role("treeitem").locator("bdi")
