#!/usr/bin/env python
import sys

from playground.project import manage

if __name__ == "__main__":
    manage(sys.argv)
