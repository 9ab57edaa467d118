"""Seeded fuzzers for the API, the socket and the magazine parser. Each exits with 1 on a fault."""
