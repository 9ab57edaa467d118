"""A result as a few lines of text, which spoil nothing for a friend who has yet to play."""

from server.daily.progress import DailyProgress
from server.i18n.language import Language
from server.rankings.streaks import Streak
from server.web.pages.templating import minutes


def share_text(words: Language, progress: DailyProgress, streak: Streak, link: str) -> str | None:
    """Only an attempt with a time has one. `link` leads to the daily's page."""
    attempt = progress.attempt
    if attempt is None or attempt.took_ms is None:
        return None
    day = words.day(progress.day)
    lines = [
        words.t("daily-share-title", day=day, late=not attempt.is_on_time),
        words.t("daily-share-puzzle", game=progress.game.title, puzzle=progress.puzzle),
        f"{attempt.marks} {minutes(attempt.took_ms)}",
    ]
    if progress.rank and progress.finishers > 1:
        rank = words.ordinal(progress.rank)
        lines.append(words.t("daily-rank", rank=rank, of=progress.finishers))
    if streak.days > 1 and streak.last_day == progress.day:
        lines.append(f"🔥 {words.t('daily-streak', n=streak.days)}")
    return "\n".join([*lines, link])
