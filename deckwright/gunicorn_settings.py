"""How Gunicorn runs the site."""

from pathlib import Path

# Gunicorn imports from its working folder, where a user's own `decks/` would shadow ours.
chdir = str(Path(__file__).resolve().parents[1])
worker_class = "gthread"
threads = 8
preload_app = True
timeout = 120  # a large collection is imported within its request
graceful_timeout = 2
limit_request_line = 8190  # the longest query, in Cyrillic and percent-encoded
loglevel = "warning"
control_socket_disable = True
