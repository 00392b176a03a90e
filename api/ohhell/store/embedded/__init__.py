"""A private, real Postgres in a data folder, for those who have no DATABASE_URL."""

from ohhell.store.embedded.account import ClusterError
from ohhell.store.embedded.cluster import Cluster

__all__ = ["Cluster", "ClusterError"]
