"""The room socket, from the handshake down to single frames."""
