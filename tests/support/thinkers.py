"""Making a real server wait for its searches."""

from contextlib import ExitStack, contextmanager

from tools.harness.servers import thinkers, wait_until


@contextmanager
def held_up(server):
    """The thinkers of a real server, as slow as the test likes."""
    wait_until(lambda: thinkers(server))
    with ExitStack() as stopped:
        for thinker in thinkers(server):
            thinker.suspend()
            stopped.callback(thinker.resume)
        yield
