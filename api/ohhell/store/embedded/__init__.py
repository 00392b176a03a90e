"""A private, real Postgres in a data folder, for those who have no DATABASE_URL."""

from ohhell.store.embedded.cluster import Cluster
from ohhell.store.embedded.errors import ClusterError

__all__ = ["Cluster", "ClusterError"]
