"""Game Night: Speed Painting and Acuity in the browser."""
