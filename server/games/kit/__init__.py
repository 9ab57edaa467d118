"""What every game is built from: the contract with rooms, seats, time and results."""
