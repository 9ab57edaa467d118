lesson-label = Leçon
lesson-steps = Étapes
lesson-step = Étape { $number } sur { $count }.
lesson-passed = Réussi :
lesson-next = Suivant
lesson-ready = À vous de jouer !
lesson-again = Refaire
lesson-done = Terminé
