unrated-practice = Das ist nur eine Proberunde, also zählt nichts.
refused-no-practice = Für dieses Spiel gibt es keine Proberunde.
