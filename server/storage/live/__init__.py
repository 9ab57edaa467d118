"""What rooms in use keep: their state, their journals and their leases."""
