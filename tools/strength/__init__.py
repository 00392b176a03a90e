"""How strong the bots are: `python -m tools.strength`."""

import os

# Before numpy loads: times are those of one core.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
