"""`moodwell account`: what whoever runs the server can do without signing in."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.accounts.model import LINK_LIFE, Account, AccountError, Purpose, Role
from bot.cli.history import open_database
from bot.cli.serve import Port
from bot.names import tidy_name
from bot.settings import load_settings
from bot.web.address import DEFAULT_PORT, Address

if TYPE_CHECKING:
    from bot.storage.database import Database

app = typer.Typer(help="Invite people to the web app, and reset passwords.", no_args_is_help=True)

Name = Annotated[str, typer.Option("--user", help="Whose account.")]


@app.command()
def invite(
    user: Annotated[
        str | None, typer.Option(help="A name from `chat` or `import`, to keep its history.")
    ] = None,
    role: Annotated[
        Role | None,
        typer.Option(
            case_sensitive=False, help="Default: person, or admin for the first link without --user."
        ),
    ] = None,
    port: Port = DEFAULT_PORT,
) -> None:
    """Print a one-time link that creates an account."""
    from bot.storage.accounts import Accounts
    from bot.storage.links import Links

    with open_database() as database:
        links = Links(database)
        invited = any(it.role is Role.ADMIN and it.purpose is Purpose.INVITATION for it in links.waiting())
        is_first = user is None and not invited and not Accounts(database).has_admin()
        role = role or (Role.ADMIN if is_first else Role.PERSON)
        secret = links.invite(role) if user is None else links.invite_to_history(tidy_name(user), role)
    _show(secret, port, Purpose.INVITATION, f"This link creates one account, with the role {role.value}.")


@app.command()
def reset(user: Name, port: Port = DEFAULT_PORT) -> None:
    """Print a one-time link that sets a new password. The person is shown that this was done."""
    from bot.storage.links import Links

    with open_database() as database:
        account = _account(database, user)
        secret = Links(database).reset(account)
    _show(secret, port, Purpose.RESET, f"This link sets a new password for {account.name}.")


@app.command("role")
def set_role(role: Annotated[Role, typer.Argument(case_sensitive=False)], user: Name) -> None:
    """Change an account's role."""
    from bot.storage.accounts import Accounts

    with open_database() as database:
        account = _account(database, user)
        Accounts(database).set_role(account, role, None)
    typer.echo(f"{account.name} now has the role {role.value}.")


@app.command("list")
def list_accounts() -> None:
    """List the accounts, and the histories that have none."""
    from bot.storage.accounts import Accounts

    with open_database() as database:
        accounts = Accounts(database)
        rows = [(each.role.value, each.name) for each in accounts.all()]
        rows += [("no account", name) for name in accounts.names_without_account()]
    typer.echo("\n".join(f"{role:<12}{name}" for role, name in rows) or "Nobody is here yet.")


def _account(database: "Database", name: str) -> Account:
    from bot.storage.accounts import Accounts

    if found := Accounts(database).with_password(name):
        return found[0]
    raise AccountError(f"Nobody called {tidy_name(name)!r} has an account. See `moodwell account list`.")


def _show(secret: str, port: int, purpose: Purpose, what: str) -> None:
    days = LINK_LIFE[purpose].days
    typer.echo(
        f"{what} It works once, for {days} day{'s' * (days > 1)}, while `moodwell serve` runs.", err=True
    )
    typer.echo(Address(port=port, public=load_settings().url).link(secret))
