from playground.analyses.answering import answer
from playground.analyses.models import Analysis
from playground.celery import app
from playground.runs.computing import compute
from playground.runs.models import Run
from playground.work.claims import perform
from playground.work.sending import send


@app.task(name="playground.run")
def compute_run(pk: str) -> None:
    perform(Run, pk, compute, short_seconds=2)


@app.task(name="playground.analysis")
def answer_analysis(pk: str) -> None:
    perform(Analysis, pk, answer, short_seconds=5)
    for whole in Analysis.claimable().filter(parts=pk):
        send(whole)
