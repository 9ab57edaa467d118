### The page that leads a TV to a room's big screen.

tv-title = Affichez le jeu sur cet écran
tv-ask-code = Saisissez le code de la salle. Il est sur l’écran de l’hôte.
tv-erase = Effacer
tv-show = Afficher la salle
