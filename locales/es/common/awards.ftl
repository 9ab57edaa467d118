awards-title = Los premios de la noche
