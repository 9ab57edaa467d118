awards-yours = Your award
night-look-up = Eyes on the big screen!
night-look-up-note = The podium is about to be revealed.
night-final-standings = Final standings
