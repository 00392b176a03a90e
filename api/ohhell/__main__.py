import sys

# `python -m` puts the current folder first, where a file such as random.py would hide that module.
# It goes last, and is not dropped, because a bot may import from it.
if not sys.flags.safe_path:
    sys.path.append(sys.path.pop(0))

from ohhell.cli import main

sys.exit(main())
