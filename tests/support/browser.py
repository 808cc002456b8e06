"""What the browser tests and the browser's benchmark share."""

import shutil

import httpx


def launch_chromium(playwright):
    """The one on the PATH, or else Playwright's own."""
    # Emulating a GPU, and preparing the address bar's pop-ups for each window, would double the CPU that a page takes.
    spare = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=spare)


def submit_to(url, text, **options):
    with httpx.Client(base_url=f"{url}/api/v1/", trust_env=False, timeout=120) as client:
        run = client.post("scenarios/", content=text, params=options).raise_for_status().json()["run"]
        while run["status"] in ("queued", "running"):
            run = client.get(f"runs/{run['id']}/", params={"wait": "30s"}).raise_for_status().json()
    return run
