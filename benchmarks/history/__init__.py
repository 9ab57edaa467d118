"""How long the history pages take with years of games stored."""
