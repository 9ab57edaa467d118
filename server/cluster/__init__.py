"""Several servers on PostgreSQL and Redis. A lone server never imports this."""
