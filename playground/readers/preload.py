"""Imported once, by the process that readers are forked from, so that a new one is ready at once."""

from importlib import import_module

from django.conf import settings

from playground.process.collector import relax_collector
from playground.project import set_up

set_up()
import_module(settings.ROOT_URLCONF)  # the routes import all that they hand to a reader
relax_collector()
