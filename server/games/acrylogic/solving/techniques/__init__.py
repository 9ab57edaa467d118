"""Solving as a person does. Every technique is sound: it rules out nothing that a solution holds.

A technique is a function from a sheet to the deductions that would narrow it. It changes nothing
itself, and reads the sheet afresh between deductions, so a caller may apply them as they come.
"""
