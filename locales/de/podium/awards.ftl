awards-yours = Dein Preis
awards-to-come = Schau weiter auf den großen Bildschirm!
night-look-up = Schau auf den großen Bildschirm!
night-look-up-note = Gleich wird das Podest enthüllt.
night-final-standings = Endstand
