"""What a user does on the input side of the screen."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

NODES = """\
apiVersion: v1
kind: Node
metadata:
  name: gpu  # bought last spring
  annotations: {playground/count: "2"}
status:
  allocatable: {cpu: "16", memory: 64Gi, nvidia.com/gpu: "4"}
"""
JOB = """\
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train}
spec:
  maxRetry: 7  # no form has this
  tasks:
  - name: worker
    replicas: 2
    template:
      metadata:
        annotations: {playground/run-for: 10m}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            limits: {nvidia.com/gpu: "4"}
"""
SCENARIO = f"{NODES}---\n{JOB}"
# The server blanks both of its values.
WITH_SECRETS = SCENARIO.replace(
    "          image: trainer\n",
    """\
          image: trainer
          command:
          - train.py
          - --password=hunter2
          env: [{name: DB_URL, value: "postgres://ada:hunter2@db"}]
""",
)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def editor(page):
    return page.get_by_role("textbox", name="YAML of")


def row(page, label):
    """A row of the timeline, by its name and its state at the playhead: `train, Running`."""
    return page.get_by_role("treeitem").filter(has_text=label).first


def shown_run(page):
    return page.locator(".result[aria-busy=false]").get_attribute("data-run")


def stored_text(page):
    files = page.request.get(f"/api/v1/runs/{shown_run(page)}/files/").json()["files"]
    return "---\n".join(file["text"] for file in files)


@contextmanager
def new_run(page):
    """Waits until what is done inside has put another run on the screen."""
    before = shown_run(page) if page.locator(".result").count() else ""
    yield
    expect(page.locator(f".result[aria-busy=false]:not([data-run='{before}'])")).to_be_visible(timeout=60_000)


def paste(page, text):
    page.goto("/")
    page.get_by_label("Your manifests").fill(text)
    with new_run(page):
        press(page, "Run")


def upload(page, **files):
    given = [{"name": f"{name}.yaml", "mimeType": "text/yaml", "buffer": data} for name, data in files.items()]
    page.locator("input[type=file]").set_input_files(given)


def drop(target, name, text):
    transfer = target.page.evaluate_handle(
        "([name, text]) => { const t = new DataTransfer(); t.items.add(new File([text], name)); return t }",
        [name, text],
    )
    target.dispatch_event("drop", {"dataTransfer": transfer})


def downloaded(page, button):
    with page.expect_download() as saved:
        page.get_by_role("button", name=button).or_(page.get_by_role("link", name=button)).click()
    return saved.value.path().read_text()


def kept_in_browser(page):
    """All that the browser has stored for the playground, as one text."""
    return json.dumps(page.context.storage_state(indexed_db=True)["origins"])


def retype(page, text):
    editor(page).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def seek(page, time):
    clock = page.get_by_label("Time at the playhead")
    clock.fill(time)
    clock.press("Enter")


def submit_dialog(page, button, fields=()):
    dialog = page.get_by_role("dialog")
    for label, value in dict(fields).items():
        dialog.get_by_label(label, exact=True).first.fill(value)
    with new_run(page):
        press(dialog, button)
    expect(dialog).to_be_hidden()


def open_tab(page, name):
    page.get_by_role("tablist", name="Ways to edit").get_by_role("tab", name=name).click()


def add_files(page, button="Run with real names", **files):
    press(page, "Add files")
    upload(page, **{name: text.encode() for name, text in files.items()})
    with new_run(page):
        press(page, button)


def own_files(page):
    """What the editor holds, by way of its downloads."""
    open_tab(page, "YAML")
    expect(editor(page)).to_be_visible()
    names = page.get_by_role("group", name="Files")
    texts = {}
    for name in names.get_by_role("button").all_inner_texts():
        press(names, name)
        texts[name] = downloaded(page, f"Download {name}")
    return texts


def listed(page, section):
    """The names in a section of the forms."""
    return page.get_by_role("region", name=section, exact=True).locator("li strong")


def run_shown(page):
    return page.request.get(f"/api/v1/runs/{shown_run(page)}/").json()


def objects_shown(page, kind, at="30s"):
    """Those of the run on the screen, by name."""
    found = page.request.get(f"/api/v1/runs/{shown_run(page)}/objects/?kind={kind}&at={at}").json()
    return {item["metadata"]["name"]: item for item in found["items"]}
