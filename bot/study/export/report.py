"""Everything that is said of a finished study, gathered once for the page and for the file."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.storage.studies import Studies
from bot.study.analysis.dataset import dataset_of
from bot.study.analysis.estimators import contrast_in_words, turn_tables
from bot.study.analysis.flow import flow_of, safety_table
from bot.study.analysis.results import Results, analyse
from bot.study.analysis.tables import headline, notes, result_tables
from bot.study.errors import NotNow
from bot.study.export.consort import Diagram, consort_diagram
from bot.study.export.plots import Plot, forest_plot, score_plot
from bot.study.model import Case, Status, Study, Version
from bot.study.protocol import Protocol
from data_merge.table import Table


@dataclass(frozen=True)
class Report:
    study: Study
    versions: Sequence[Version]
    cases: Sequence[Case]
    rehearsal: bool

    @property
    def protocol(self) -> Protocol:
        return self.study.protocol

    @cached_property
    def results(self) -> Results:
        return analyse(dataset_of(self.protocol, self.cases))

    @property
    def headlines(self) -> list[str]:
        found = [headline(each) for each in self.results.comparisons if each.primary]
        return [*found, contrast_in_words(self.protocol, self.cases)]

    @cached_property
    def consort(self) -> Diagram:
        return consort_diagram(flow_of(self.protocol, self.cases))

    @property
    def forest(self) -> Plot | None:
        return forest_plot(self.results.comparisons)

    @property
    def score_plots(self) -> list[Plot]:
        return [score_plot(each) for each in self.results.outcomes if not each.series.at_baseline]

    @property
    def result_tables(self) -> list[Table]:
        return result_tables(self.results)

    @property
    def notes(self) -> list[str]:
        return notes(self.results)

    @property
    def turn_tables(self) -> list[Table]:
        return turn_tables(self.protocol, self.cases)

    @property
    def safety(self) -> Table:
        names = {**{arm.id: arm.id for arm in self.protocol.arms}, "not randomised": None}
        return safety_table(
            {name: [it for it in self.cases if it.participant.arm == arm] for name, arm in names.items()}
        )


def report_of(studies: Studies, study: Study, rehearsal: bool = False) -> Report:
    if not rehearsal and study.status is not Status.CLOSED:
        raise NotNow("Outcomes stay hidden by arm until the study closes.")
    return Report(study, studies.versions(study), studies.cases(study, rehearsal), rehearsal)
