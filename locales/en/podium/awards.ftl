awards-yours = Your award
awards-to-come = Keep watching the big screen!
night-look-up = Eyes on the big screen!
night-look-up-note = The podium is about to be revealed.
night-final-standings = Final standings
