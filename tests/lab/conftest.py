from tests.cli.fixtures import _in_an_empty_folder, refusal, run  # noqa: F401
