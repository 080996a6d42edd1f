"""The words and figures of a season's standings, shared by its page, its PDF and its workbook."""

from fractions import Fraction

from scorekeeper.golf.group.records import Period
from scorekeeper.golf.group.season import RankBy, Season
from scorekeeper.golf.group.season_ranking import SeasonStandings
from scorekeeper.golf.text import long_date, signed
from scorekeeper.golf.wording.group import kind_name, length_name
from scorekeeper.golf.wording.language import _, ngettext, pgettext

_MOST_DECIMALS = 4


def period_words(period: Period) -> str:
    first, last = (long_date(date) if date else "" for date in period)
    if first and last:
        return first if first == last else _("From {first} to {last}", first=first, last=last)
    if first or last:
        return _("From {date}", date=first) if first else _("Until {date}", date=last)
    return _("All time")


def season_caption(standings: SeasonStandings) -> str:
    """The season's dates, and the kind and length of game that counts."""
    parts = [period_words(standings.season.period)]
    if counted := standings.format:
        parts += [kind_name(counted.kind), length_name(counted.holes, counted.limit)]
    return " · ".join(parts)


def figure_heading(by: RankBy) -> str:
    return {RankBy.AVERAGE: _("Average"), RankBy.POINTS: pgettext("season", "Points"), RankBy.WINS: _("Wins")}[by]


def how_places_are_decided(season: Season) -> str:
    sentences = [_who_is_first_sentence(season.by)]
    if season.best:
        sentences.append(
            ngettext(
                "Only each person’s best evening counts.",
                "Only each person’s best {count} evenings count.",
                season.best,
            )
        )
    if (season.minimum or 0) > 1:
        sentences.append(_("It takes {count} evenings to get a place.", count=season.minimum))
    return " ".join(sentences)


def what_was_left_out(standings: SeasonStandings) -> list[str]:
    """A sentence for each reason why games or results in the season's dates don't count."""
    games, results, undated = standings.games_left_out, standings.lone_results_left_out, standings.undated_games
    undecided = standings.undecided_games
    sentences = {
        ngettext(
            "{count} game was left out, as it had other rules or another length.",
            "{count} games were left out, as they had other rules or another length.",
            games,
        ): games,
        _("Match play counts only in a season that is ranked by wins."): standings.has_match_play_left_out,
        ngettext(
            "{count} score with no table was left out, as it had other rules or another length.",
            "{count} scores with no table were left out, as they had other rules or another length.",
            results,
        ): results,
        ngettext(
            "{count} game with no date was left out.", "{count} games with no date were left out.", undated
        ): undated,
        ngettext(
            "{count} game has no result yet, so it is not counted.",
            "{count} games have no result yet, so they are not counted.",
            undecided,
        ): undecided,
    }
    return [sentence for sentence, applies in sentences.items() if applies]


def figure_decimals(standings: SeasonStandings) -> int:
    """How many decimals a season's figures are shown with."""
    figures = {row.figure for row in standings.rows}
    if standings.season.by != RankBy.AVERAGE:
        return 0 if all(figure.denominator == 1 for figure in figures) else 1
    return decimals_needed(figures)


def decimals_needed(figures: set[Fraction]) -> int:
    """How many decimals to show, so that people with different places never seem to have the same average."""
    return next(
        (places for places in range(1, _MOST_DECIMALS) if _differ_when_rounded(figures, places)), _MOST_DECIMALS
    )


def number_text(number: Fraction, decimals: int | None = None) -> str:
    """A number such as `83` or `−2.5`. By default it has one decimal, unless it is whole."""
    if decimals is None:
        decimals = 0 if number.denominator == 1 else 1
    units = _rounded(number, decimals) if decimals or number.denominator > 1 else number.numerator
    return signed(f"{units / 10**decimals:.{decimals}f}").replace(".", pgettext("decimal mark", "."))


def _who_is_first_sentence(by: RankBy) -> str:
    if by == RankBy.POINTS:
        return _(
            "Whoever has the most points is first: an evening gives 1 for coming, "
            "1 for each person with a higher score and ½ for each with the same."
        )
    if by == RankBy.WINS:
        return _("Whoever has won the most games is first.")
    return _("Whoever has the lowest average score for an evening is first.")


def _differ_when_rounded(figures: set[Fraction], decimals: int) -> bool:
    return len({_rounded(figure, decimals) for figure in figures}) == len(figures)


def _rounded(number: Fraction, decimals: int) -> int:
    """The number in units of its last decimal. Halves go away from zero, as on paper and in a spreadsheet."""
    units = int(abs(number) * 10**decimals + Fraction(1, 2))
    return units if number >= 0 else -units
