grid-picture = Ein Gitter, { $size } mal { $size }
