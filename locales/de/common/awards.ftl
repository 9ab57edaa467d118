awards-title = Die Preise des Abends
