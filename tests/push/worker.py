"""The app as a gevent worker has it, until its outbox is empty. It takes the stand-in's URL and the time."""

# ruff: noqa: PLC0415 - nothing may be imported before the patch

from gevent import monkey

monkey.patch_all()


def main():
    import sys
    import time

    from app import create_app
    from game.hall.people.push import outbox
    from game.web.push import courier

    courier.SWEEP_SECONDS = 0.05

    class LateDetour:
        """Leaves it to the courier to import `requests`."""

        def send(self, request, **options):
            from tests.push.service import Detour

            return Detour(sys.argv[1]).send(request, **options)

        def close(self):
            pass

    # In place before the watch begins, so that nothing can leave by the network.
    courier.Courier.transport = LateDetour()
    app = create_app(clock=lambda: float(sys.argv[2]), sweep=True)
    assert app.extensions["courier"].transport is courier.Courier.transport
    assert not {"pywebpush", "cryptography", "requests"} & set(sys.modules)
    while not outbox.is_empty(app.extensions["hall"]):
        time.sleep(0.02)
    app.extensions["courier"].wait()


main()
