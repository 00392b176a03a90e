"""A bad network, on loopback, between a client and a test's server."""

import re
import select
import socket
from collections import Counter
from contextlib import suppress
from itertools import chain, cycle, repeat
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

PASS = "pass"
LOSE_REQUEST = "lose the request"
LOSE_ANSWER = "lose the answer"  # after the server has done the work
CUT_ANSWER = "cut the answer short"
BUSY = "answer 503"
FAULTS = (LOSE_REQUEST, LOSE_ANSWER, CUT_ANSWER, BUSY)

_BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 0\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
)
_REQUEST_LINE = re.compile(rb"[A-Z]+ /\S*(?= HTTP/1\.1\r\n)")


class Proxy(ThreadingTCPServer):
    """Passes everything on until told otherwise. `requests` lists them all; `dealt` counts their fates."""

    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url, self.target = f"http://127.0.0.1:{self.server_address[1]}", ("127.0.0.1", server.port)
        self.fates, self.dealt, self.requests = repeat(PASS), Counter(), []

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def next(self, *fates):
        self.fates = chain(fates, repeat(PASS))

    def spoil_every(self, nth):
        """With each fault in turn."""
        self.fates = cycle([fate for fault in FAULTS for fate in [*[PASS] * (nth - 1), fault]])

    @property
    def has_dealt_every_fault(self):
        return all(self.dealt[fault] for fault in FAULTS)


class _Relay(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.target) as upstream:
            self.upstream, self.fate, self.answer = upstream, PASS, b""
            for end in (self.request, upstream):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                source = select.select([self.request, upstream], [], [])[0][0]
                data = source.recv(1 << 16)
                if not data or not (self._pass_answer if source is upstream else self._pass_request)(data):
                    return

    def _pass_request(self, data):
        if line := _REQUEST_LINE.match(data):
            self.fate, self.answer = next(self.server.fates), b""
            self.server.dealt[self.fate] += 1
            self.server.requests.append(line[0].decode())
        if self.fate == BUSY:
            self.request.sendall(_BUSY)
            while self.request.recv(1 << 16):  # closing with a body unread would reset the connection
                pass
        if self.fate in (BUSY, LOSE_REQUEST):
            return False
        self.upstream.sendall(data)
        return True

    def _pass_answer(self, data):
        if self.fate == CUT_ANSWER:
            self.answer += data
            head, _, body = self.answer.partition(b"\r\n\r\n")
            if body:
                self.request.sendall(head + b"\r\n\r\n" + body[: len(body) // 2])
            return not body
        if self.fate == PASS:
            self.request.sendall(data)
        return self.fate == PASS
