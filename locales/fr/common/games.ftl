title-speed-painting = Speed Painting
title-relax-painting = Relax Painting
title-acuity = Acuity

level-beginner = débutant
level-easy = facile
level-medium = moyen
level-hard = difficile
level-expert = expert

variation-standard = Classique
variation-points = Aux points
variation-race = Course
variation-solitaire = Solitaire
variation-cooperative = Coopératif
variation-advanced-solitaire = Solitaire avancé
variation-sprint = Sprint
variation-time-trial = Contre-la-montre

title-with-subtitle = { $title } : { $subtitle }
