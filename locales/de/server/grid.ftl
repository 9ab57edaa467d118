grid-picture = Ein Gitter, { $size } mal { $size }
grid-picture-row = Zeile { $row }: { $paints }.
grid-picture-wrong = { $paint } (falsch)
