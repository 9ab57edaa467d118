awards-title = Les prix de la soirée
