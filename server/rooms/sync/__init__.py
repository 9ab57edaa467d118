"""What sockets are told: views, patches, pings and answers."""
