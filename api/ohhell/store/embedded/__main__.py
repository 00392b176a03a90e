"""Exits with 0 if there are programs to run the embedded Postgres with. The Makefile asks this."""

import sys

from ohhell.settings import Settings
from ohhell.store.embedded import Cluster, ClusterError
from ohhell.store.embedded.programs import find_programs

try:
    find_programs(Cluster(Settings.from_env().data_dir).data)
except ClusterError:
    sys.exit(1)
