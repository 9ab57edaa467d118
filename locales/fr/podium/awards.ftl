awards-yours = Votre prix
awards-to-come = Gardez un œil sur le grand écran !
night-look-up = Regardez le grand écran !
night-look-up-note = Le podium va être dévoilé.
night-final-standings = Classement final
