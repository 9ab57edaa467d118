"""The pages on which magazines are browsed, played and made."""
