"""Serves a hall's pages in a frame of an exact size, since only Chromium can pose as a phone."""

from pathlib import Path

from werkzeug.wrappers import Request, Response

FRAME, PROBE = "/frame", "/probe.js"
PROBE_SOURCE = Path(__file__).with_name("probe.js").read_text()


def around(app, width, height, touch):
    """Each of the app's pages then runs the probe first."""

    @Request.application
    def framed(request):
        if request.path == PROBE:
            return Response(PROBE_SOURCE, mimetype="text/javascript")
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
