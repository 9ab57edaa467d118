"""A club as a show: what its own big screen and the end of its nights are sent."""
