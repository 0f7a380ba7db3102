"""Every use of a password."""

from collections.abc import Hashable

from bot.accounts.model import Account, DeadLink, WrongPassword
from bot.accounts.passwords import hash_password, matches
from bot.names import name_key, tidy_name
from bot.storage.accounts import Accounts
from bot.storage.links import Links
from bot.storage.tries import Tries

# The tightest limit is on the pair, so that a stranger at one address cannot lock a person out.
_PER_PAIR, _PER_NAME, _PER_ADDRESS = 5, 20, 30


class Door:
    def __init__(self, accounts: Accounts, links: Links, tries: Tries) -> None:
        self._accounts, self._links, self._tries = accounts, links, tries

    def check(self, name: str, password: str, address: str) -> Account:
        key = name_key(name)
        limits: dict[Hashable, int] = {
            (key, address): _PER_PAIR,
            (key, None): _PER_NAME,
            (None, address): _PER_ADDRESS,
        }
        counted = self._tries.count(limits)
        account, stored = self._accounts.with_password(name) or (None, None)
        if not matches(password, stored) or account is None:
            raise WrongPassword("That name and password don't match.")
        self._tries.take_back(counted)
        return account

    def follow_link(self, secret: str, name: str, password: str) -> Account:
        """`name` is ignored when the link already says whose it is."""
        link = self._links.find(secret)
        if link is None:
            raise DeadLink
        name = link.name or tidy_name(name)
        # An invitation must not be a way to try names until the clinic's list is known.
        self._tries.count({link.id: 2 * _PER_PAIR})
        return self._links.use(secret, name, hash_password(password, name))

    def change_password(self, account: Account, current: str, new: str, address: str) -> None:
        self.check(account.name, current, address)
        self._accounts.set_password(account, hash_password(new, account.name))
