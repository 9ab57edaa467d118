### Corriger l’historique d’un club.

refused-undo-unknown = Cette ligne n’existe pas dans le journal du club.
refused-undo-kind = Depuis le journal, on ne peut revenir que sur une fusion, un nouveau nom, une partie invalidée ou une partie sur papier.
refused-undo-one-account = Ces deux joueurs se sont connectés depuis au même compte : ils ne font plus qu’un, pour de bon.
refused-undo-last-organizer = Vous ne pourriez plus organiser depuis cet appareil, et le club n’a pas d’autre organisateur. Nommez d’abord quelqu’un d’autre.
refused-undo-deleted = Ce joueur a été supprimé, et ses noms avec lui.
refused-undo-renamed-since = Son nom a encore changé depuis. Annulez d’abord le changement le plus récent.
refused-paper-players = Donnez une place à chaque personne qui a joué : au moins 2, et au plus { $most }.
refused-paper-not-member = L’un de ces joueurs ne figure plus dans la liste du club. Vérifiez les places, puis renvoyez le résultat.
refused-paper-some-scores = Donnez une place et un score à chaque personne qui a joué, ou laissez tous les scores vides.
refused-paper-night = Impossible d’ajouter une partie à cette soirée. Choisissez-en une autre, ou indiquez la date.
refused-paper-future = Ce jour n’est pas encore arrivé.
refused-paper-day = Indiquez le jour de la partie, en l’an 2000 ou après.
