"""Emails a clinician while something in their safety inbox is unread, trying until the email is accepted."""

import logging
from contextlib import AbstractContextManager
from datetime import timedelta

from bot.background import repeating
from bot.clinic.mail import Mail
from bot.storage.database import Database
from bot.storage.inbox import AlertBook
from bot.storage.leases import Lease

logger = logging.getLogger(__name__)

SUBJECT = "Something is waiting in Moodwell"
_EVERY_SECONDS, _LONGEST_WAIT_SECONDS = 15, 300
# Longer than one email can take, with every step of it at the end of its patience.
_LEASE = timedelta(minutes=5)


def alert_text(url: str) -> str:
    return f"Something in your Moodwell inbox needs reading. Please sign in:\n\n{url}/clinic/inbox\n"


def send_owed(database: Database, mail: Mail, url: str) -> bool:
    """Returns whether nothing failed. One bad address holds up no other."""
    book, lease, all_sent = AlertBook(database), Lease(database, "alerts", _LEASE), True
    if not (book.owed() and lease.take()):
        return True
    try:
        # Asked again, since the worker that last held the lease may have sent them.
        for alert in book.owed():
            if not lease.take():
                break
            try:
                mail.send(alert.address or mail.fallback, SUBJECT, alert_text(url))
            except (OSError, UnicodeError) as error:
                # Only the kind: a mail server's reply can quote the address.
                logger.error(
                    "A safety alert was not sent (%s). It will be tried again.", type(error).__name__
                )
                all_sent = False
            else:
                book.mark_sent(alert)
    finally:
        lease.release()
    return all_sent


def alerting(
    database: Database, mail: Mail, url: str, every: float = _EVERY_SECONDS
) -> AbstractContextManager[None]:
    wait = every

    def send() -> float:
        nonlocal wait
        try:
            sent = send_owed(database, mail, url)
        except Exception as error:
            logger.error("Safety alerts could not be checked (%s).", type(error).__name__)
            sent = False
        wait = every if sent else min(2 * wait, _LONGEST_WAIT_SECONDS)
        return wait

    return repeating("alerts", send)
