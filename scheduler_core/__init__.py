"""A simulator of Volcano, the Kubernetes batch scheduler. docs/python.md shows how to use it."""

import lazy_loader

# The exports are listed in __init__.pyi, and imported on first use, so that a small command stays quick.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
