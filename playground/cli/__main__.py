import sys

from playground.cli import main

if __name__ == "__main__":  # the workers of `plan` import it too
    sys.exit(main())
