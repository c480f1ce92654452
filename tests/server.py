"""A static host on loopback, which can be stopped, and can cut a download short."""

import functools
import http.server
import threading
from pathlib import Path


class Server(http.server.ThreadingHTTPServer):
    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), functools.partial(_Handler, directory=folder))
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}/"
        self.asked, self.cut_short = [], set()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class _Handler(http.server.SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        data = source.read()
        output.write(data[: len(data) // 2] if Path(self.path).name in self.server.cut_short else data)

    def log_request(self, *_):
        self.server.asked.append(self.path)

    def log_message(self, *_):
        pass
