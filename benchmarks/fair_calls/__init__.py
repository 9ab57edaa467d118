"""Whether the faster eye wins a close call, over lines of different lengths."""
