from io import BytesIO

import segno
from flask import Response


def picture_of(link: str) -> Response:
    picture = BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")
