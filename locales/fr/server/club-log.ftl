### Le journal d’un club.

club-log-title = Qui a fait quoi
club-log-operator = L’administrateur du serveur
club-log-undo = Défaire
club-log-undone = Défait
club-log-people = Pour renommer quelqu’un, ou fusionner deux noms qui désignent la même personne, passez par la page <a href="{ $address }">Membres</a>.

## Une phrase par sorte de ligne. $actor a agi. $game est le titre d’un jeu, et $day le jour de la partie.

club-log-says-founded = { $actor } a fondé le club.
club-log-says-club-renamed = { $actor } a rebaptisé le club <b>{ $name }</b>.
club-log-says-invitation-replaced = { $actor } a remplacé le lien d’invitation.
club-log-says-season-begun = { $actor } a lancé une nouvelle saison : <b>{ $season }</b>.
club-log-says-season-changed = { $actor } a modifié les réglages d’une saison : <b>{ $season }</b>.
club-log-says-joined = { $actor } a rejoint le club.
club-log-says-admitted = { $actor } a accueilli { $player } dans le club.
club-log-says-let-visit = { $actor } a laissé { $player } jouer sans devenir membre.
club-log-says-removed = { $actor } a retiré { $player } du club.
club-log-says-left = { $actor } a quitté le club.
club-log-says-organizer-added = { $actor } a ajouté { $player } aux organisateurs.
club-log-says-stepped-down = { $actor } a retiré { $player } des organisateurs.
club-log-says-resigned = { $actor } a cessé d’organiser le club.
club-log-says-merged = { $actor } a fusionné { $player } avec { $into } : c’est la même personne.
club-log-says-renamed = { $actor } a renommé { $before } en <b>{ $name }</b>.
club-log-says-renamed-deleted = { $actor } a renommé un joueur supprimé depuis.
club-log-says-voided = { $actor } a annulé une partie du { $day } ({ $game }).
club-log-says-entered = { $actor } a saisi une partie jouée sur papier le { $day } ({ $game }).
club-log-says-undid-merged = { $actor } a défait une fusion : { $player } et { $into } sont de nouveau deux personnes.
club-log-says-undid-renamed = { $actor } a rendu son ancien nom à { $before }, au lieu de <b>{ $name }</b>.
club-log-says-undid-renamed-deleted = { $actor } a défait le changement de nom d’un joueur supprimé depuis.
club-log-says-undid-voided = { $actor } a rétabli une partie du { $day } ({ $game }).
club-log-says-other = { $actor } a modifié le club.
