import time


def eventually(condition, patience_s=30):
    """The condition's first true value. The patience only keeps a failure from hanging."""
    deadline_s = time.monotonic() + patience_s
    while not (value := condition()):
        assert time.monotonic() < deadline_s, "it never happened"
        time.sleep(0.02)
    return value
