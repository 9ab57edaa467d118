"""The library of magazines: those that come with the server, and those that players make."""
