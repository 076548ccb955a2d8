"""The embedded broker: Kombu's filesystem transport, made safe from half-written messages."""

import json
import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps


class Channel(filesystem.Channel):
    """Kombu writes a message in place, and a worker that reads it too early dies of bad JSON.

    Here a message appears, and is taken, in one atomic step.
    """

    supports_fanout = False  # nothing is broadcast, and the routing file has the same race

    def _put(self, queue: str, payload: Any, **kwargs: Any) -> None:  # type: ignore[override]
        draft = self._folder() / f"{time.time_ns()}_{uuid.uuid4().hex}"
        draft.write_text(dumps(payload))
        draft.rename(f"{draft}.{queue}.msg")

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for message in sorted(self._folder().glob(f"*.{queue}.msg")):
            try:
                content = message.read_bytes()
                message.unlink()  # fails for all but one of the workers that read it
                return json.loads(content)
            except (FileNotFoundError, ValueError):
                continue
        raise Empty

    def _size(self, queue: str) -> int:
        return len(list(self._folder().glob(f"*.{queue}.msg")))

    def _folder(self) -> Path:
        folder = Path(self.data_folder_in)
        folder.mkdir(exist_ok=True)
        return folder


class Transport(filesystem.Transport):
    Channel = Channel
