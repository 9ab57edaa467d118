"""Tables, the one writer, and queries. Each function here takes an open connection.

Statements that live play runs are built once, at import: building one takes longer than running it.
"""
