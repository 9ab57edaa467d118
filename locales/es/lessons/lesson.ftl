lesson-label = Lección
lesson-steps = Pasos
lesson-step = Paso { $number } de { $count }.
lesson-passed = Hecho:
lesson-next = Seguir
lesson-ready = ¡Ya puedes jugar!
lesson-again = Repetir
lesson-done = Listo
