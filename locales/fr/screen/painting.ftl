### Speed Painting and Relax Painting on the big screen.

## How to play, in the lobby

paint-demo-squares = Un chiffre et une couleur par case. Jamais deux cases pareilles.
paint-demo-sum = Un chiffre entre deux cases est leur somme : 3 + 1 = 4.
paint-demo-mix = Une couleur entre deux cases est leur mélange : jaune et bleu font vert.
paint-demo-race = Finissez en tête pour marquer plus. Gare aux erreurs !
paint-demo-together = Tout le monde peint la même grille. Prenez votre temps !

## The key to the marks

paint-key-sum = somme
paint-key-mix = mélange
paint-key-crossed = pas ça
paint-key-pairs = Chaque chiffre, une fois par couleur.

## The race

speed-show-painting = Encore { $n } en course
speed-show-announces = termine au { $place } rang !
speed-show-with-others = et { $n } autres terminent !
speed-show-closing = La moitié a fini. Vite !
speed-show-awaited =
    { $n ->
        [one] On attend le retour de { $n } personne
       *[other] On attend le retour de { $n } personnes
    }

## The review

speed-show-brushes-down = Posez les pinceaux !
speed-show-took = { $place } rang, en { $clock }. Tout juste ?
speed-show-close-call = { $place } rang, à { $gap }{"\u00A0"}s près !
speed-show-right = Impeccable !
speed-show-takes-it = marque le plus de points !
speed-show-batch = On vérifie du { $from } au { $to } rang
speed-show-shared = { $n } ex æquo sur cette grille !
speed-show-nobody-announced = Personne n’a fini cette grille
speed-show-nobody-scored = La grille a battu tout le monde !
speed-show-ready =
    { $n ->
        [0] Touchez « On y va »
       *[other] On y va ? { $n } sur { $of }
    }

## Relax Painting

relax-show-progress =
    { $n ->
        [one] { $n } grille résolue sur { $of }
       *[other] { $n } grilles résolues sur { $of }
    }
relax-show-solved = La grille { $round } est résolue.
relax-show-saved = Vos progrès sont gardés pour la prochaine fois.
