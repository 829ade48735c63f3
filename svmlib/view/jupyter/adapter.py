"""Carry messages between a front end and the plain object that answers them."""

from contextvars import copy_context
from threading import Event, Thread
from typing import Any, Protocol

from svmlib.view.jupyter.reruns import Replaceable


class Service(Protocol):
    """All that a host needs. Everything that goes in or out is JSON."""

    def state(self) -> dict[str, Any]:
        """Return all that the front end shows."""

    def answer(self, message: dict[str, Any], /) -> dict[str, Any]:
        """Return a `reply` to send back, the parts of the `state` that have changed, or both."""


class Adapter(Replaceable):
    """A subclass names its bundle, and has a synced trait `_name` for each name in the state."""

    def __init__(self, service: Service, **traits: Any) -> None:
        self._service = service
        super().__init__(**traits, **{f"_{name}": part for name, part in service.state().items()})
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        done = Event()
        if "id" in message:
            # ipykernel 7.0 finds the request that a message belongs to in the sender's context.
            arguments = self._reassure, message["id"], done
            Thread(target=copy_context().run, args=arguments, daemon=True).start()
        try:
            answer = self._service.answer(message)
            with self.hold_sync():
                for name, part in answer.get("state", {}).items():
                    setattr(self, f"_{name}", part)
            if "reply" in answer:
                self.send(answer["reply"])
        finally:
            done.set()

    def _reassure(self, request: str, done: Event) -> None:
        """Let the browser tell a long solve from a kernel that died during it."""
        while not done.wait(1):
            self.send({"type": "working", "id": request})
