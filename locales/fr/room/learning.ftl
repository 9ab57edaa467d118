## The lesson

learning-offer = Vous découvrez ce jeu ?
learning-start = Apprendre en 30 s
learning-skip = Je connais
learning-title = Leçon
learning-back = Retour au salon
learning-failed = La leçon ne s’est pas chargée. Rechargez la page pour réessayer.

## Who is ready

learning-all-ready = Tout le monde sait jouer.
learning-tag =
    { $readiness ->
        [new] débute
        [learning] apprend
       *[ready] au point
    }
learning-busy =
    { $n ->
        [one] { $names } apprend encore.
       *[other] { $names } apprennent encore.
    }
learning-new =
    { $n ->
        [one] { $names } découvre ce jeu.
       *[other] { $names } découvrent ce jeu.
    }
learning-many-busy = { $n } personnes apprennent encore.
learning-many-new = { $n } personnes découvrent ce jeu.

## A practice round

practice-badge = Essai
practice-start = Faire un essai
practice-over = C’était un essai !
practice-uncounted = Rien n’a compté. Place à la vraie partie.
practice-real = Lancer la vraie partie
practice-lobby = Retour au salon
practice-waiting = { $name } va lancer la vraie partie.
