"""Whether the faster player wins a close call, over connections of different latencies."""
