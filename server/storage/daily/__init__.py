"""What the rest of the server needs of the daily: its attempts, and the tables that they make."""
