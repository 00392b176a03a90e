"""The server's socket. `ohhell serve` opens it and lends it to gunicorn."""

import errno
import socket
import time

from ohhell.cli.errors import CommandError

WAIT_FOR_PORT = 2.5  # seconds: the workers of a server that was just killed take a moment to let go


def listen(host: str, port: int) -> socket.socket:
    host = host.strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    deadline = time.monotonic() + WAIT_FOR_PORT
    while True:
        try:
            return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
        except (OSError, ValueError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from error
            if time.monotonic() > deadline:
                raise CommandError(
                    f"Port {port} is in use. Stop what is using it, or choose another with --port or PORT."
                ) from error
            time.sleep(0.1)


def local_url(listener: socket.socket) -> str:
    """Where someone on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def wait_for_answer(url: str) -> bool:
    from http.client import HTTPConnection, HTTPException

    connection = HTTPConnection(url.removeprefix("http://"))
    try:
        connection.request("GET", "/healthz")
        connection.getresponse().read()
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
    return True
