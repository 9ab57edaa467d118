refused-no-recording = Seuls Speed Painting et le sprint d’Acuity peuvent être rejoués contre des fantômes, et seulement si quelqu’un a joué la partie ici.
ghosts-race = Affronter les fantômes
ghosts-in-game = Un fantôme est l’enregistrement de ce qu’une personne a vraiment joué, dans une partie précédente.

rules-ghosts = Les fantômes
rules-ghosts-what =
    <b>Affrontez un enregistrement.</b> Une partie terminée de Speed Painting ou un sprint d’Acuity
    peut se rejouer depuis sa page. Jusqu’à { $most } de ses joueurs reviennent en fantômes, qui
    avancent, se trompent et terminent exactement comme eux. Les robots ne reviennent pas, et chaque
    temps part du moment où la personne a vu la grille ou la tuile.
rules-ghosts-pace =
    <b>À votre rythme.</b> Vous pouvez terminer même après tous les fantômes, et une fois que vous avez
    fini, vous n’en attendez aucun. En contre-la-montre, le temps d’un fantôme comprend ses pénalités.
rules-ghosts-unrated =
    <b>Pour le plaisir.</b> La course n’est pas classée, n’établit aucun record, et ne change rien
    pour les personnes enregistrées.
