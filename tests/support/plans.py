"""What the tests of plans in the service and the browser share."""

from tests.support import objects as make
from tests.support.outcome import as_file

# Four jobs come at once, and each takes a whole node for ten minutes. There are two nodes.
CROWDED = as_file(
    [
        make.node("gpu", gpu=8) | {"metadata": {"name": "gpu", "annotations": {"playground/count": "2"}}},
        make.queue("team", weight=1),
        *(make.job(f"train-{number}", queue="team", gpu=8, run_for=600) for number in range(4)),
    ]
).text
ONE_MINUTE = {"goals": [{"kind": "wait", "queue": "team", "limit": 60_000}], "seeds": 2}
MORE_NODES = ONE_MINUTE | {"pools": [{"pool": "gpu", "least": 1, "most": 6, "price": 1000}]}

# The same, as a cluster's log of jobs has it. The last job started a minute later than it could have.
JOBS_CSV = """\
name,queue,submit,start,end,gpu
a,vision,0,1,601,8
b,vision,0,1,601,8
c,speech,10,602,1202,8
d,speech,20,662,1262,8
"""
NODES = CROWDED.split("---\n")[1]
