awards-yours = Tu premio
awards-to-come = ¡Sigue mirando la pantalla grande!
night-look-up = ¡Mira la pantalla grande!
night-look-up-note = Estamos a punto de conocer el podio.
night-final-standings = Clasificación final
