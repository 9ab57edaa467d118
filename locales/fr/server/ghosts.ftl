refused-no-recording = Seuls Speed Painting et le sprint d’Acuity peuvent être rejoués contre des fantômes, et seulement si quelqu’un a joué la partie ici.
