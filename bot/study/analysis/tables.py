"""Results in words and tables, the same for the terminal, the page and the report."""

from bot.study.analysis.results import Comparison, Results
from bot.study.analysis.statistics import Interval
from data_merge.table import Table

NOTHING = "–"


def figure(value: float | None, places: int = 2) -> str:
    return NOTHING if value is None else f"{round(value, places) + 0:.{places}f}".replace("-", "−")


def interval(ends: Interval | None, places: int = 2) -> str:
    return f"{figure(ends[0], places)} to {figure(ends[1], places)}" if ends else NOTHING


def p_value(p: float | None) -> str:
    return NOTHING if p is None else "<.001" if p < 0.001 else f"{p:.3f}".removeprefix("0")


def result_tables(results: Results) -> list[Table]:
    by_arm = Table(
        "Scores by arm", ("Outcome", "Arm", "Scored", "Missing", "Prorated", "Mean", "SD", "Median")
    )
    alphas = Table("Reliability", ("Outcome", "Items", "Cronbach's alpha"))
    net = Table(
        "Likelihood to recommend, as a net score", ("Outcome", "Arm", "Percent at 9 or 10, less 0 to 6")
    )
    for outcome in results.outcomes:
        title, items = outcome.series.title, len(outcome.series.instrument.items)
        for arm, it in outcome.arms.items():
            by_arm.add(
                title,
                arm,
                it.n,
                it.missing,
                it.prorated,
                figure(it.mean),
                figure(it.sd, 3),
                figure(it.median, 1),
            )
            if it.net_score is not None:
                net.add(title, arm, figure(it.net_score, 0))
        if items > 1:
            alphas.add(title, items, figure(outcome.alpha))
    tests = Table("Differences", ("Outcome", "Arms", "Difference", "95% CI", "Welch p", "Holm p"))
    effects = Table("Effect sizes", ("Outcome", "Arms", "d", "95% CI", "Hedges' g", "Mann-Whitney U", "p"))
    adjusted = Table("Adjusted for baseline", ("Outcome", "Arms", "Scored", "Difference", "95% CI", "p"))
    for each in results.comparisons:
        named = each.outcome.series.title + " (primary)" * each.primary, f"{each.arm} − {each.control}"
        welch, effect, ranks = each.welch, each.effect, each.ranks
        tested = (interval(welch.ci), p_value(welch.p)) if welch else (NOTHING,) * 2
        tests.add(*named, figure(each.difference), *tested, p_value(each.p_holm))
        sized = (figure(effect.d, 3), interval(effect.ci), figure(effect.g, 3)) if effect else (NOTHING,) * 3
        effects.add(*named, *sized, *((figure(ranks.u, 1), p_value(ranks.p)) if ranks else (NOTHING,) * 2))
        if fit := each.adjusted:
            adjusted.add(*named, each.adjusted_n, figure(fit.difference), interval(fit.ci), p_value(fit.p))
    return [table for table in (by_arm, tests, effects, adjusted, net, alphas) if table.rows]


def notes(results: Results) -> list[str]:
    found = [f"{each.outcome.series.title}: {each.note}" for each in results.comparisons if each.note]
    found += [
        f"{each.series.title}: Cronbach's alpha needs three full sets of answers, with totals that vary."
        for each in results.outcomes
        if each.alpha is None and len(each.series.instrument.items) > 1
    ]
    return list(dict.fromkeys(found))


def headline(each: Comparison) -> str:
    title, welch, arms = each.outcome.series.title, each.welch, each.outcome.arms
    if welch is None:
        return f"{title}: {each.note}"
    means = " and ".join(
        f"{figure(arms[name].mean)} in {name} (n = {arms[name].n})" for name in (each.arm, each.control)
    )
    p = p_value(welch.p)
    return (
        f"{title} averaged {means}. The difference is {figure(welch.difference)} "
        f"(95% CI {interval(welch.ci)}, p {p.replace('<', '< ') if '<' in p else f'= {p}'})."
    )
