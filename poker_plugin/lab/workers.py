"""Running jobs through joblib: in this process, in several, or on a Dask cluster."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Protocol, TypeVar

from poker_plugin.lab.asking import BadRequest
from poker_plugin.lab.extra import need

if TYPE_CHECKING:
    from distributed import Client

_Done = TypeVar("_Done")


class Workers(Protocol):
    def __call__(self, work: Iterable[Callable[[], _Done]], /) -> Iterator[_Done]:
        """Takes functions of no arguments, and gives their results in order."""


@contextmanager
def workers(jobs: int, dask: str | None = None) -> Iterator[Workers]:
    """`dask` is a scheduler's address, and then all of its workers are used."""
    joblib = need("joblib")
    with ExitStack() as stack:
        if dask:
            stack.enter_context(_client(dask))
            stack.enter_context(joblib.parallel_config(backend="dask"))
        made = joblib.Parallel(-1 if dask else jobs, batch_size=1, return_as="generator")
        parallel = stack.enter_context(made)
        yield lambda work: parallel(joblib.delayed(job)() for job in work)


def _client(address: str) -> "Client":
    try:
        from distributed import Client
    except ImportError:
        raise BadRequest('--dask needs Dask: pip install "dask[distributed]"') from None
    try:
        return Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise BadRequest(f"no Dask scheduler answers at {address}: {error}") from None
