"""What the server counts about itself, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

ROOMS = Gauge("gamenight_rooms", "Rooms in memory")
SOCKETS = Gauge("gamenight_sockets", "Open sockets")
ANSWERS = Counter(
    "gamenight_commands", "Commands answered, by ok or the reason refused", ["answer"]
)
COMMITS = Histogram("gamenight_commit_seconds", "Time taken by each group commit")
