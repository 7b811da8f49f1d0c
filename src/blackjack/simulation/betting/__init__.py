"""Trips: visits to a table with a real bankroll, and a way of betting.

`trips.py` checks the arguments and shares out the work. `batches.py` runs the users' generators in
Python, a round at a time for a batch of trips, and `kernel.py` plays that round's cards with the
simulator's machine. `systems.py` has the named ways of betting, and `result.py` the outcome.
"""
