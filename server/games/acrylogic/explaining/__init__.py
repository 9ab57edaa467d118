"""Deductions as hints and walk-throughs in plain English. People count rows and columns from 1."""
