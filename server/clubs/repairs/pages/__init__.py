"""The log, and the forms with which organizers repair a club. None of them needs scripts."""
