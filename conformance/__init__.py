"""What real Volcano did on small scenarios, the recorder, and the check of the simulator against them.

docs/development.md says how to use it. It is not part of the installed package.
"""
