club-log-title = Wer hat was getan
club-log-operator = Die Serververwaltung
club-log-undo = Rückgängig
club-log-undone = Aufgehoben
club-log-people =
    Umbenennen oder zwei Namen derselben Person zusammenführen kannst du unter
    <a href="{ $address }">Leute</a>.

## One for each kind of entry

club-log-says-founded = { $actor } hat den Club gegründet.
club-log-says-club-renamed = { $actor } hat den Club in <b>{ $name }</b> umbenannt.
club-log-says-invitation-replaced = { $actor } hat den Einladungslink ersetzt.
club-log-says-season-begun = { $actor } hat eine neue Saison begonnen: <b>{ $season }</b>.
club-log-says-season-changed = { $actor } hat die Einstellungen von <b>{ $season }</b> geändert.
club-log-says-joined = { $actor } ist dem Club beigetreten.
club-log-says-admitted = { $actor } hat { $player } in den Club aufgenommen.
club-log-says-let-visit = { $actor } hat { $player } als Besuch mitspielen lassen.
club-log-says-removed = { $actor } hat { $player } aus dem Club entfernt.
club-log-says-left = { $actor } hat den Club verlassen.
club-log-says-organizer-added = { $actor } hat { $player } in die Orga geholt.
club-log-says-stepped-down = { $actor } hat { $player } wieder zum einfachen Mitglied gemacht.
club-log-says-resigned = { $actor } hat die Orga verlassen.
club-log-says-merged = { $actor } hat { $player } mit { $into } zu einer Person zusammengeführt.
club-log-says-renamed = { $actor } hat { $before } in <b>{ $name }</b> umbenannt.
club-log-says-renamed-deleted = { $actor } hat ein inzwischen gelöschtes Profil umbenannt.
club-log-says-voided = { $actor } hat eine Partie { $game } vom { $day } annulliert.
club-log-says-entered =
    { $actor } hat eine Partie { $game } eingetragen, die am { $day } auf Papier gespielt wurde.
club-log-says-undid-merged =
    { $actor } hat eine Zusammenführung aufgehoben: { $player } und { $into } sind wieder zwei
    Personen.
club-log-says-undid-renamed =
    { $actor } hat den Namen <b>{ $name }</b> wieder in { $before } geändert.
club-log-says-undid-renamed-deleted =
    { $actor } hat die Umbenennung eines inzwischen gelöschten Profils zurückgenommen.
club-log-says-undid-voided = { $actor } hat eine Partie { $game } vom { $day } wiederhergestellt.
club-log-says-other = { $actor } hat etwas am Club geändert.
