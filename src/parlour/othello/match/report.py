"""A match's result, for people and for programs."""

import math
from collections import Counter

from parlour.othello.match.record import SIDES, SideName
from parlour.othello.match.runner import Match
from parlour.othello.match.statistics import SPRT_BOUND, Sprt, Summary, count_scores, elo, summarise


def report_fields(match: Match, sprt: Sprt | None) -> dict[str, object]:
    summary = summarise(match.pairs)
    low, high = summary.score_interval
    figures = {
        "score": summary.score,
        "score_low": low,
        "score_high": high,
        "elo": elo(summary.score),
        "elo_low": elo(low),
        "elo_high": elo(high),
        "margin": summary.margin,
        "margin_error": summary.margin_error,
    }
    fields: dict[str, object] = {
        "a": match.terms.a.spec,
        "b": match.terms.b.spec,
        "games": summary.games,
        "wins": summary.wins,
        "draws": summary.draws,
        "losses": summary.losses,
        # JSON has no infinity.
        **{key: round(n, 4) if math.isfinite(n) else None for key, n in figures.items()},
    }
    for side in SIDES:
        fields[f"cpu_seconds_{side}"] = round(summary.cpu_seconds[side], 4)
        fields[f"forfeits_{side}"] = summary.forfeits[side]
        fields[f"overruns_{side}"] = summary.overruns[side]
    if sprt:
        counts = count_scores(match.pairs)
        fields |= {"sprt": sprt.verdict(counts), "llr": round(sprt.log_likelihood_ratio(counts), 4)}
    return fields


def report_text(match: Match, sprt: Sprt | None) -> str:
    summary = summarise(match.pairs)
    low, high = summary.score_interval
    error = f" ± {summary.margin_error:.1f}" if math.isfinite(summary.margin_error) else ""
    rows = {side.upper(): _describe_side(match, summary, side) for side in SIDES} | {
        "Games": f"{summary.games:,}: A won {summary.wins:,}, drew {summary.draws:,} "
        f"and lost {summary.losses:,}",
        "Score": f"{summary.score:.1%} (95% interval: {low:.1%} to {high:.1%})",
        "Elo": f"{elo(summary.score):+.0f} ({elo(low):+.0f} to {elo(high):+.0f})",
        "Margin": f"{summary.margin:+.1f}{error} discs",
    }
    if sprt:
        rows["SPRT"] = _describe_test(sprt, count_scores(match.pairs))
    return "\n".join(f"{label:<8}{text}" for label, text in rows.items())


def _describe_side(match: Match, summary: Summary, side: SideName) -> str:
    facts = [f"{summary.cpu_seconds[side]:.3f} s of CPU a game"]
    for label, counts in (("forfeits", summary.forfeits), ("clock overruns", summary.overruns)):
        if counts[side]:
            facts.append(f"{label}: {counts[side]:,}")
    return f"{match.terms.side(side).spec} ({', '.join(facts)})"


def _describe_test(sprt: Sprt, counts: Counter[float]) -> str:
    finding = {
        "H0": f"H0: A's lead is nearer {sprt.elo0:+g} Elo than {sprt.elo1:+g}",
        "H1": f"H1: A's lead is nearer {sprt.elo1:+g} Elo than {sprt.elo0:+g}",
        None: "undecided",
    }[sprt.verdict(counts)]
    return f"{finding} (LLR {sprt.log_likelihood_ratio(counts):+.2f}, bounds ±{SPRT_BOUND:.2f})"
