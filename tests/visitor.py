"""Someone who uses the hall as a browser would, over HTTP or straight through the WSGI app."""

import http.client
import json
import re
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

PASSWORD = "a long password"
TABLE = "/api/pool/1/"


class Reply(NamedTuple):
    status: int
    headers: object
    content: bytes

    @property
    def json(self):
        return json.loads(self.content)

    @property
    def text(self):
        return self.content.decode()

    @property
    def refusal(self):
        return self.status, self.json.get("error")


def through_app(app):
    def send(method, path, body, headers):
        reply = app.test_client(use_cookies=False).open(path, method=method, data=body, headers=headers)
        with reply:
            return Reply(reply.status_code, reply.headers, reply.data)

    return send


def over_http(url, tls=None):
    address = urlsplit(url)

    def send(method, path, body, headers):
        if tls:
            connection = http.client.HTTPSConnection(address.netloc, timeout=30, context=tls)
        else:
            connection = http.client.HTTPConnection(address.netloc, timeout=30)
        try:
            connection.request(method, address.path + path, body, {"Referer": url + "/", **headers})
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())
        finally:
            connection.close()

    return send


class Visitor:
    def __init__(self, send, **headers):
        self._send = send
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.cookies = {}
        self.csrf = ""
        self.uid = None

    @property
    def session_id(self):
        return self.cookies[self._session_cookie]

    @session_id.setter
    def session_id(self, value):
        self.cookies[self._session_cookie] = value

    @property
    def _session_cookie(self):
        if not self.cookies:
            self.session()
        (name,) = (name for name in self.cookies if name.startswith("bande_session"))
        return name

    def request(self, method, path, body=None, headers=None):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        reply = self._send(method, path, body, {"Cookie": cookies, **self.headers, **(headers or {})})
        for line in reply.headers.get_all("Set-Cookie") or []:
            self.cookies.update({name: morsel.value for name, morsel in SimpleCookie(line).items()})
        if reply.content.startswith(b'{"csrf"'):
            self.csrf = reply.json["csrf"]
        elif token := re.search(rb'name="csrf_token" value="([^"]+)"', reply.content):
            self.csrf = token[1].decode()
        return reply

    def get(self, path, **headers):
        return self.request("GET", path, headers=headers)

    def post_raw(self, path, body):
        return self.request(
            "POST", path, body, {"X-CSRFToken": self.csrf, "Content-Type": "application/json"}
        )

    def post(self, path, /, **body):
        return self.post_raw(path, json.dumps(body))

    def submit(self, path, /, **fields):
        body = urlencode({"csrf_token": self.csrf, **fields})
        return self.request("POST", path, body, {"Content-Type": "application/x-www-form-urlencoded"})

    def do(self, path, /, **body):
        reply = self.post(path, **body)
        assert reply.status == 200, reply.text
        return reply.json

    def session(self):
        return self.get("/api/session").json

    def register(self, login):
        self.session()
        self.uid = self.do("/api/register", login=login, password=PASSWORD)["user"]["uid"]
        return self

    def log_in(self, login, password=PASSWORD):
        self.session()
        return self.post("/api/login", login=login, password=password)

    def balance(self):
        return self.session()["user"]["balance"]

    def status(self, table=TABLE):
        reply = self.get(table + "get_status")
        assert reply.status == 200, reply.text
        return reply.json
