"""A static host on loopback, which can be stopped, and can hold a download up, cut it short or refuse it."""

import functools
import http.server
import threading
from pathlib import Path


class Server(http.server.ThreadingHTTPServer):
    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), functools.partial(_Handler, directory=folder))
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}/"
        self.asked, self.cut_short = [], set()
        self.sent, self.refused_extensions = [], ()
        # A file that is named here stops half way, until its event is set.
        self.held_up = {}
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class _Handler(http.server.SimpleHTTPRequestHandler):
    def send_head(self):
        if self.path.endswith(self.server.refused_extensions):
            return self.send_error(404)
        return super().send_head()

    def copyfile(self, source, output):
        data, name = source.read(), Path(self.path).name
        self.server.sent.append(self.path)
        output.write(data[: len(data) // 2])
        if name in self.server.held_up:
            self.server.held_up[name].wait(120)
        if name not in self.server.cut_short:
            output.write(data[len(data) // 2 :])

    def log_request(self, *_):
        self.server.asked.append(self.path)

    def log_message(self, *_):
        pass
