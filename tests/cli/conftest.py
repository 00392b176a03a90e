from tests.support.commands import ohhell  # noqa: F401
