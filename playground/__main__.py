"""`python -m playground COMMAND` is manage.py for an installed package."""

import sys

from playground.project import manage

manage(["python -m playground", *sys.argv[1:]])
