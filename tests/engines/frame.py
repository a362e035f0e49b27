"""Serves a hall's pages in a frame of an exact size, since only Chromium can pose as a phone."""

from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

FRAME, PROBE = "/frame", "/probe.js"


def _framed(app, width, height, touch):
    @Request.application
    def framed(request):
        if request.path == PROBE:
            return Response(Path(__file__).with_name("probe.js").read_text(), mimetype="text/javascript")
        if request.path == FRAME:
            frame = (
                f'<iframe src="{request.args.get("path", "")}" width="{width}" height="{height}"></iframe>'
            )
            return Response(f"<!doctype html>{frame}", mimetype="text/html")
        request.environ.pop("HTTP_ACCEPT_ENCODING", None)
        reply = Response.from_app(app, request.environ, buffered=True)
        content = reply.get_data().replace(b"<head>", f'<head><script src="{PROBE}"></script>'.encode(), 1)
        reply.set_data(content.replace(b"(pointer: coarse)", b"(min-width: 0px)") if touch else content)
        del reply.headers["X-Frame-Options"]
        policy = reply.headers["Content-Security-Policy"]
        reply.headers["Content-Security-Policy"] = policy.replace("ancestors 'none'", "ancestors 'self'")
        return reply

    return framed


@contextmanager
def serving(app, width, height, touch):
    """Gives the hall's address. Each of its pages runs probe.js first."""
    server = make_server("127.0.0.1", 0, _framed(app, width, height, touch), threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
