from tests.history.conftest import replay  # noqa: F401
