"""`moodwell voice`."""

import json
import os
import queue
import sys
import threading
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.chat import Output, User, person_named
from bot.cli.lines import Format
from bot.cli.speech import Consent, offer, offer_engines, read_recording, warn
from bot.settings import load_settings

if TYPE_CHECKING:
    from bot.turn.reply import Reply
    from bot.voice.room import Event, Room


def voice(
    audio: Annotated[
        list[str] | None, typer.Argument(help="Recordings, a message each, in place of the microphone.")
    ] = None,
    user: User = None,
    headphones: Annotated[
        bool,
        typer.Option("--headphones", help="Listen during replies too, so that speaking interrupts them."),
    ] = False,
    silent: Annotated[bool, typer.Option("--silent", help="Show the replies, and do not say them.")] = False,
    output: Output = Format.TEXT,
    download: Consent = False,
) -> None:
    """Talk to Moodwell aloud. Typing works too. Your voice is never stored."""
    from bot.cli.terminal import Terminal
    from bot.voice.equipment import Equipment
    from bot.voice.listening import LONGEST_UTTERANCE_SECONDS
    from bot.voice.room import Room

    name, settings, terminal = person_named(user), load_settings(), Terminal()
    # All are read first, so that a bad one does not leave the next to answer the wrong question.
    recordings = [read_recording(path, longest=LONGEST_UTTERANCE_SECONDS) for path in audio or ()]
    aloud = not silent and output is Format.TEXT
    with ExitStack() as stack:
        equipment = stack.enter_context(closing(Equipment(settings)))
        offer_engines(equipment, download)
        offer(equipment, equipment.missing_voice if aloud else [], download)
        with terminal.starting() as progress:
            from bot.wiring import wire

            equipment.engines()
            companion = stack.enter_context(wire(settings, progress))
        room = Room(companion, name, equipment, _JsonLines() if output is Format.JSONL else terminal, aloud)
        stack.callback(room.player.stop)
        with suppress(KeyboardInterrupt):
            if not recordings:
                return _at_the_microphone(room, stack, headphones)
            room.open()
            for recording in recordings:
                room.hear_recording(recording)
            room.player.wait()
    return None


def _at_the_microphone(room: "Room", stack: ExitStack, headphones: bool) -> None:
    from bot.voice.devices import microphone
    from bot.voice.failures import VoiceError

    events: queue.Queue[Event] = queue.Queue()
    try:
        stack.enter_context(microphone(events.put))
        interrupting = "Speak or press Enter" if headphones else "Press Enter"
        room.screen.notice(
            f"Speak or type your answers. {interrupting} to interrupt me. Type “quit” to leave."
        )
    except VoiceError as error:
        room.report(error)
        room.screen.notice("You can still type. “Quit” leaves.")
    threading.Thread(target=_read_keyboard, args=(events,), daemon=True).start()
    room.open()
    room.converse(events, headphones)


def _read_keyboard(events: "queue.Queue[Event]") -> None:
    from bot.cli.terminal import LEAVING

    # Unbuffered, because a thread that is blocked on a buffered stream stops Python from exiting cleanly.
    for line in os.fdopen(os.dup(sys.stdin.fileno()), "rb", buffering=0):
        text = line.decode("utf-8-sig", "replace")
        if text.strip().lower() in LEAVING:
            break
        events.put(text)
    events.put(None)


class _JsonLines:
    """As `chat` prints, with `heard`. A notice is a line in which the conversation has not moved."""

    def __init__(self) -> None:
        self._last: Reply | None = None
        self._heard: str | None = None

    def caption(self, text: str) -> None:
        pass

    def heard(self, text: str) -> None:
        self._heard = text

    def notice(self, text: str) -> None:
        if self._last is None:
            return warn(text)
        return self.show(replace(self._last, replies=[text], emotion=None, concern=None, saved=False))

    def show(self, reply: "Reply") -> None:
        print(json.dumps(reply.to_json() | {"heard": self._heard}), flush=True)
        self._last, self._heard = reply, None
