"""Keeping a server that is being fuzzed from reaching any host, whatever it is asked to sync."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cards.games import GAMES
from cards.sources import sources_of


class _Nothing(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(404)

    def log_message(self, *_):
        pass


@contextmanager
def fence():
    """Variables that make a server of our own, which has nothing, every source and the proxy."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Nothing) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        sources = {source.setting: url for game in GAMES.values() for source in sources_of(game)}
        proxies = {"http_proxy": url, "https_proxy": url, "all_proxy": url, "no_proxy": "127.0.0.1"}
        try:
            yield sources | proxies | {name.upper(): value for name, value in proxies.items()}
        finally:
            server.shutdown()
