"""Who is asking about a study. A route takes `Researcher`, `OwnStudy` or `Participating`."""

from typing import Annotated

from fastapi import Depends, HTTPException

from bot.accounts.model import Account, Role
from bot.study.model import Study
from bot.study.participation import Participation
from bot.web.access import InBrowser, Now
from bot.web.api.shapes import Id
from bot.web.site import TheSite


def researcher(visitor: InBrowser) -> Account:
    if visitor.account.role is not Role.RESEARCHER:
        raise HTTPException(403, "Only a researcher can do this.")
    return visitor.account


Researcher = Annotated[Account, Depends(researcher)]


def own_study(study_id: Id, account: Researcher, site: TheSite) -> Study:
    return site.conduct.own(account, study_id)


OwnStudy = Annotated[Study, Depends(own_study)]


def participation(visitor: InBrowser, site: TheSite, now: Now) -> Participation:
    return Participation(
        site.conduct, site.participants, site.companion.under(visitor.key), visitor.account, now
    )


Participating = Annotated[Participation, Depends(participation)]
