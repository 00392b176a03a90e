"""The gunicorn command, except that it imports nothing from the current folder."""

import os

from gunicorn.app.wsgiapp import WSGIApplication


class _Application(WSGIApplication):  # type: ignore[misc]
    def chdir(self) -> None:
        """gunicorn would also put the folder first on `sys.path`, where a `limits.py` hides that library."""
        os.chdir(self.cfg.chdir)


if __name__ == "__main__":
    _Application("%(prog)s [OPTIONS]", prog="gunicorn").run()
