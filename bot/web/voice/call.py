"""One open voice socket: sound comes in, and captions, transcripts and speech go out."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime, timedelta, timezone
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

from bot.accounts.model import Account, Role
from bot.companion import Companion
from bot.settings import Downloads
from bot.voice.audio import RATE, from_pcm, resampler, to_pcm
from bot.voice.chat import VoiceChat
from bot.voice.ear import Ear
from bot.voice.equipment import Equipment, listed
from bot.voice.failures import VoiceError, VoiceFailure
from bot.voice.models import Download
from bot.voice.wording import Line
from bot.web.voice.messages import Failed, Listen, Prefer, Sent, ShownTurn, Until

_NOTHING_SAID_SECONDS = 15
_ASK_THE_OPERATOR = (
    "Voice needs a speech model, and this server has none that works. Whoever runs it can get one with "
    "`moodwell speech-models`."
)


class SignedOut(Exception):
    def __str__(self) -> str:
        return "Your sign-in has ended. Reload the page to sign in again."


class Call:
    def __init__(
        self,
        websocket: WebSocket,
        companion: Companion,
        equipment: Equipment,
        account: Account,
        holder: Callable[[], Account | None],
    ) -> None:
        self._websocket, self._equipment, self._holder = websocket, equipment, holder
        settings = equipment.settings
        self._zone: timezone | None = None
        self._chat = VoiceChat(
            companion, account.name, settings.words_a_minute, settings.pause_seconds, self._now
        )
        self._aloud = True
        self._ear: Ear | None = None
        self._until, self._rate, self._converter = Until.RELEASE, RATE, resampler(RATE)
        self._caption, self._voiced = "", False
        self._speaking: asyncio.Task[None] | None = None

    async def greet(self) -> None:
        await self._send(
            "ready", words_a_minute=self._chat.words_a_minute, pause_seconds=self._chat.pause_seconds
        )

    def seconds_in(self, pcm: bytes) -> float:
        return len(pcm) / 2 / self._rate

    async def obey(self, sent: Sent) -> None:
        try:
            await self._obey(sent)
        except VoiceError as error:
            await self._trouble(error)

    async def hear(self, pcm: bytes, behind: bool) -> None:
        try:
            if self._ear:
                await self._hear(self._ear, pcm, behind)
        except VoiceError as error:
            await self._trouble(error)

    def hush(self) -> None:
        if self._speaking:
            self._speaking.cancel()

    async def _obey(self, sent: Sent) -> None:
        if isinstance(sent, Prefer):
            self._prefer(sent)
        elif isinstance(sent, Listen):
            await self._listen(sent)
        elif isinstance(sent, ShownTurn):
            await self._account()
            lines = self._chat.reply(sent.replies, sent.prompt)
            await self._say([] if sent.silent else lines)
        elif isinstance(sent, Failed):
            await run_in_threadpool(self._chat.failed, sent.reason)
        elif sent.type == "hush":
            await self._say([])
        elif sent.type == "download":
            await self._download()
        elif sent.type == "cancel":
            self._ear = None
        elif self._ear and sent.type == "interrupted":
            self._ear.interrupted = True
        elif self._ear:
            await self._finish(self._ear, last=True)

    def _prefer(self, sent: Prefer) -> None:
        chat, self._aloud = self._chat, sent.aloud
        chat.words_a_minute = sent.words_a_minute or chat.words_a_minute
        chat.pause_seconds = sent.pause_seconds or chat.pause_seconds
        if sent.utc_offset is not None:
            self._zone = timezone(timedelta(minutes=sent.utc_offset))

    async def _listen(self, sent: Listen) -> None:
        """Sent again while listening, it changes only what ends the utterance."""
        await self._account()
        self._until = sent.until
        if self._ear is None or sent.rate != self._rate:
            self._ear = Ear(self._chat, await run_in_threadpool(self._equipment.engines))
            self._rate, self._converter = sent.rate, resampler(sent.rate)
            self._caption, self._voiced = "", False

    async def _hear(self, ear: Ear, pcm: bytes, behind: bool) -> None:
        await run_in_threadpool(ear.feed, self._converter.resample_chunk(from_pcm(pcm)), behind)
        utterance = ear.utterance
        if utterance.voiced and not self._voiced:
            self._voiced = True
            await self._send("voice")
        if utterance.caption != self._caption:
            self._caption = utterance.caption
            await self._send("caption", text=self._caption)
        gave_up = self._until is Until.PAUSE and utterance.quiet_seconds > _NOTHING_SAID_SECONDS
        if utterance.is_full or gave_up or (self._until is not Until.RELEASE and ear.has_ended):
            await self._finish(ear, last=self._until is not Until.STOPPED)
        elif self._until is Until.STOPPED and ear.is_idle:
            self._ear, outcome = None, self._chat.notice("voice_idle")
            await self._send("heard", listening=False, notice=outcome.notice)
            await self._say(outcome.lines)

    async def _finish(self, ear: Ear, last: bool) -> None:
        await self._send("ended", listening=not last)
        await self._account()
        outcome = await run_in_threadpool(ear.finish, self._until is Until.STOPPED)
        listening = not (last or outcome.stops_listening)
        self._ear, self._caption, self._voiced = ear if listening else None, "", False
        heard: dict[str, Any] = {"text": outcome.text, "spoken": asdict(outcome.spoken), "echo": outcome.echo}
        heard |= {"command": outcome.command, "notice": outcome.notice, "listening": listening}
        await self._send("heard", **heard, words_a_minute=self._chat.words_a_minute)
        if outcome.lines:
            await self._say(outcome.lines)

    async def _say(self, lines: Sequence[Line]) -> None:
        self.hush()
        await self._send("speaking")
        if self._aloud and lines:
            self._speaking = asyncio.create_task(self._speak(lines))

    async def _speak(self, lines: Sequence[Line]) -> None:
        with suppress(RuntimeError, WebSocketDisconnect):
            try:
                for line in lines:
                    speaker = self._equipment.speaker()
                    sound = await run_in_threadpool(speaker.speak, line, self._chat.words_a_minute)
                    await self._send("sound", rate=sound.rate, text=line.text, paced=bool(line.lasts))
                    await self._websocket.send_bytes(to_pcm(sound.samples))
                await self._send("spoken")
            except VoiceError as error:
                await self._trouble(error)

    async def _download(self) -> None:
        loop = asyncio.get_running_loop()

        def report(model: Download, done: float) -> None:
            asyncio.run_coroutine_threadsafe(self._send("progress", title=model.title, done=done), loop)

        problems = await run_in_threadpool(self._equipment.fetch, await self._offered(), report)
        await self._send("downloaded", ready=self._equipment.has_an_engine, problems=problems)

    async def _offered(self) -> list[Download]:
        """Only an admin can agree to a download, unless the operator already has."""
        equipment, role = self._equipment, (await self._account()).role
        allowed = {Downloads.YES: True, Downloads.ASK: role is Role.ADMIN}.get(equipment.settings.downloads)
        return [*equipment.missing_engines, *equipment.missing_voice] if allowed else []

    async def _trouble(self, error: VoiceError) -> None:
        await run_in_threadpool(self._chat.failed, error.failure)
        detail, offered = str(error), []
        if error.failure is not VoiceFailure.SPEAKING_FAILED:
            self._ear = None
        if error.failure is VoiceFailure.NO_MODEL or self._equipment.missing_voice:
            offered = await self._offered()
        if offered:
            detail = f"Voice needs a one-time download to this server: {listed(offered)}."
        elif error.failure is VoiceFailure.NO_MODEL and (await self._account()).role is not Role.ADMIN:
            detail = _ASK_THE_OPERATOR
        listening = self._ear is not None
        await self._send(
            "trouble", reason=error.failure, detail=detail, offer=bool(offered), listening=listening
        )

    async def _account(self) -> Account:
        if account := await run_in_threadpool(self._holder):
            return account
        raise SignedOut

    async def _send(self, kind: str, **fields: Any) -> None:
        await self._websocket.send_json({"type": kind, **fields})

    def _now(self) -> datetime:
        return datetime.now().astimezone(self._zone)
