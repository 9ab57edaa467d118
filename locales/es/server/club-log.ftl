club-log-title = Quién hizo qué
club-log-operator = La administración del servidor
club-log-undo = Deshacer
club-log-undone = Deshecho
club-log-people =
    Para renombrar a alguien, o fusionar dos nombres que son la misma persona, ve a
    <a href="{ $address }">Gente</a>.

## One for each kind of entry

club-log-says-founded = { $actor } fundó el club.
club-log-says-club-renamed = { $actor } cambió el nombre del club a <b>{ $name }</b>.
club-log-says-invitation-replaced = { $actor } cambió el enlace de invitación.
club-log-says-season-begun = { $actor } empezó una nueva temporada, <b>{ $season }</b>.
club-log-says-season-changed = { $actor } cambió los ajustes de <b>{ $season }</b>.
club-log-says-joined = { $actor } se unió al club.
club-log-says-admitted = { $actor } admitió a { $player } en el club.
club-log-says-let-visit = { $actor } dejó jugar a { $player } como visitante.
club-log-says-removed = { $actor } dio de baja del club a { $player }.
club-log-says-left = { $actor } dejó el club.
club-log-says-organizer-added = { $actor } sumó a { $player } a la organización.
club-log-says-stepped-down = { $actor } quitó a { $player } de la organización.
club-log-says-resigned = { $actor } dejó la organización.
club-log-says-merged = { $actor } fusionó a { $player } con { $into }, por ser la misma persona.
club-log-says-renamed = { $actor } cambió el nombre de { $before } a <b>{ $name }</b>.
club-log-says-renamed-deleted = { $actor } cambió el nombre de un perfil que luego se eliminó.
club-log-says-voided = { $actor } anuló una partida de { $game } del { $day }.
club-log-says-entered = { $actor } anotó una partida de { $game }, jugada en papel el { $day }.
club-log-says-undid-merged =
    { $actor } deshizo una fusión, así que { $player } ya no es la misma persona que { $into }.
club-log-says-undid-renamed = { $actor } devolvió a <b>{ $name }</b> el nombre de { $before }.
club-log-says-undid-renamed-deleted =
    { $actor } deshizo el cambio de nombre de un perfil que luego se eliminó.
club-log-says-undid-voided = { $actor } restauró una partida de { $game } del { $day }.
club-log-says-other = { $actor } hizo un cambio en el club.
