awards-yours = Votre prix
night-look-up = Regardez le grand écran !
night-look-up-note = Le podium va être dévoilé.
night-final-standings = Classement final
