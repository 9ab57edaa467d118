"""Deductions in plain English. People count rows and columns from 1."""
