"""Deductions as hints and walk-throughs, in any language. People count rows and columns from 1.

Hints are stored with their messages, so the keys and values made here are a stored format. A key
is never dropped or renamed, and a sentence that needs another value gets another key.
"""
