awards-title = The night’s awards
