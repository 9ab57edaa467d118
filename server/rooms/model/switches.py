"""The host's switches. A room's state, its view and the command that changes them share these."""

from server.games.kit.contract import Input


class Switches(Input):
    """They are stored by these names."""

    chat: bool = True
    cheers: bool = True
    approve_arrivals: bool = False
    hide_code: bool = False
    generated_names: bool = False
    show_season: bool = False
    """Whoever has the room's code may see its club's table, as a TV with no cookie must."""
