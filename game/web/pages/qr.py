from io import BytesIO

from flask import Response


def picture_of(link: str) -> Response:
    import segno  # noqa: PLC0415 - a process starts sooner without it

    picture = BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")
