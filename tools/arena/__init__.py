"""Check an arena's ratings against entrants of known strength: `python -m tools.arena [RUNS]`."""

from ohhell.threads import use_one_blas_thread

use_one_blas_thread()
