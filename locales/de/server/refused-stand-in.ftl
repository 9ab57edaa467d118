refused-stand-in =
    Du bist nur die Vertretung. Das entscheidet die Spielleitung, bis sie zehn Minuten weg ist.
