### The names of the games, and of the levels of grids and bots.

title-speed-painting = Speed Painting
title-relax-painting = Relax Painting
title-acuity = Acuity

level-beginner = beginner
level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert

variation-standard = Standard
variation-points = Points
variation-race = Race
variation-solitaire = Solitaire
variation-cooperative = Cooperative
variation-advanced-solitaire = Advanced Solitaire
variation-sprint = Sprint
variation-time-trial = Time trial

# A game with its variation.
title-with-subtitle = { $title }: { $subtitle }
