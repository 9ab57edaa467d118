"""The pages on which clubs are founded, joined and managed. None needs a script."""
