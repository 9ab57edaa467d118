### A practice round.

unrated-practice = This is only practice, so nothing counts.
refused-no-practice = This game has no practice round.
