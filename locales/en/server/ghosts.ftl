## Racing a finished game again

refused-no-recording = Only Speed Painting and Acuity’s sprint can be raced again, and only if someone played the game here.
