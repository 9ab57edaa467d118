"""Tables, the one writer, and queries. Each function here takes an open connection."""
