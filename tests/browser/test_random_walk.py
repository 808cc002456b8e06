"""After any mix of edits, forms, uploads, Undo and reloads, all parts of the page agree, and no text is lost."""

import os
import random
from dataclasses import dataclass, field, replace

import pytest
from playwright.sync_api import expect

from tests.support.sandbox_page import (
    NODES,
    WITH_SECRETS,
    add_files,
    editor,
    listed,
    new_run,
    objects_shown,
    open_tab,
    own_files,
    paste,
    press,
    run_shown,
    shown_run,
    submit_dialog,
)

STEPS = 14
JOB = WITH_SECRETS.partition("---\n")[2].replace('nvidia.com/gpu: "4"', 'cpu: "1"')


@dataclass(frozen=True)
class Version:
    """What the user has said so far."""

    pods: dict = field(default_factory=dict)  # by job
    queues: frozenset = frozenset()
    seed: int = 0
    texts: dict = field(default_factory=dict)  # what only the user's own text has, by the object that it came with


class Walk:
    def __init__(self, page, seed):
        self.page, self.random, self.count = page, random.Random(seed), 0
        self.versions = [Version(texts={"gpu": "# bought last spring"})]
        paste(page, NODES)

    @property
    def now(self):
        return self.versions[-1]

    def made(self, **changes):
        self.versions.append(replace(self.now, **changes))

    def step(self):
        self.count += 1
        moves = [self.type, self.type_past_an_error, self.upload, self.add_job, self.set_seed, self.reload]
        moves += [self.resize_job, self.resize_job, self.remove_job] * bool(self.now.pods)
        moves += [self.undo, self.undo] * (len(self.versions) > 1)
        self.random.choice(moves)()

    def reload(self):
        self.page.reload()
        shown_run(self.page)

    def go_to_the_end(self):
        open_tab(self.page, "YAML")
        press(self.page.get_by_role("group", name="Files"), "scenario.yaml")
        editor(self.page).click()
        self.page.keyboard.press("ControlOrMeta+End")

    def type(self, stumble=False):
        name, comment = f"q{self.count}", f"# thought {self.count}."
        self.go_to_the_end()
        self.page.keyboard.insert_text("\n---\n{apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, metadata: ")
        if stumble:
            expect(self.page.get_by_role("list", name="Errors")).to_be_visible()
            self.reload()
            self.go_to_the_end()
        for words in (f"{{name: {name}}}, spec: {{weight: 1}}}} ", f"{comment}\n"):
            with new_run(self.page):
                self.page.keyboard.insert_text(words)
        self.made(queues=self.now.queues | {name}, texts=self.now.texts | {name: comment})

    def type_past_an_error(self):
        self.type(stumble=True)

    def upload(self):
        name, pods, secret = self.random.choice(["left", "right"]), self.random.randint(1, 4), f"s{self.count}x"
        text = JOB.replace("train}", f"{name}}}").replace("replicas: 2", f"replicas: {pods}")
        add_files(self.page, **{name: text.replace("hunter2", secret)})
        self.made(pods=self.now.pods | {name: pods}, texts=self.now.texts | {name: f"ada:{secret}@db"})

    def add_job(self):
        open_tab(self.page, "Forms")
        press(self.page, "Add job")
        submit_dialog(self.page, "Add", {"Name": f"j{self.count}", "GPUs per pod": ""})
        self.made(pods=self.now.pods | {f"j{self.count}": 2})

    def resize_job(self):
        name = self.random.choice(sorted(self.now.pods))
        pods = self.now.pods[name] % 4 + 1
        open_tab(self.page, "Forms")
        press(self.page, f"Edit {name}")
        submit_dialog(self.page, "Save", {"Pods": str(pods)})
        self.made(pods=self.now.pods | {name: pods})

    def remove_job(self):
        name = self.random.choice(sorted(self.now.pods))
        open_tab(self.page, "Forms")
        with new_run(self.page):
            press(self.page, f"Remove {name}")
        pods, texts = ({key: one[key] for key in one if key != name} for one in (self.now.pods, self.now.texts))
        self.made(pods=pods, texts=texts)

    def set_seed(self):
        open_tab(self.page, "Settings")
        self.page.get_by_label("Seed", exact=True).fill(str(self.count))
        with new_run(self.page):
            self.page.keyboard.press("Enter")
        self.made(seed=self.count)

    def undo(self):
        with new_run(self.page):
            press(self.page, "Undo")
        self.versions.pop()

    def check(self):
        page, now = self.page, self.now
        jobs = objects_shown(page, "vcjob", at="0s")
        assert {name: job["spec"]["tasks"][0]["replicas"] for name, job in jobs.items()} == now.pods
        assert objects_shown(page, "queue", at="0s").keys() == now.queues | {"default", "root"}
        assert run_shown(page)["seed"] == now.seed

        open_tab(page, "Settings")
        expect(page.get_by_label("Seed", exact=True)).to_have_value(str(now.seed))
        open_tab(page, "Forms")
        expect(listed(page, "Queues")).to_have_text(sorted(now.queues, key=lambda name: int(name[1:])))
        expect(listed(page, "Jobs")).to_have_count(len(now.pods))
        for name, pods in now.pods.items():
            entry = page.get_by_role("listitem").filter(has=page.get_by_role("button", name=f"Edit {name}", exact=True))
            expect(entry).to_contain_text(f"{pods} × worker")  # noqa: RUF001

        text = "\n---\n".join(own_files(page).values())
        assert [lost for lost in now.texts.values() if lost not in text] == []
        token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
        written = page.request.post("/api/v1/check/", data=text, headers={"X-CSRFToken": token}).json()
        assert {one["name"] for one in written["documents"]} == {"gpu", *now.queues, *now.pods}
        assert written["spec"].get("seed", 0) == now.seed


# In 7, several lines are typed at once while the first ones are out of view.
@pytest.mark.parametrize("seed", sorted({7, *range(int(os.environ.get("PROPERTY_SEEDS", 0)) // 30)}))
def test_the_editor_the_forms_the_settings_and_the_result_agree(page, seed):
    walk = Walk(page, seed)
    for _ in range(STEPS):
        walk.step()
    walk.check()
    for _ in range(len(walk.versions) // 2):
        walk.undo()
    walk.check()
