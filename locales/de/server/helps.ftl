refused-starter-square = Dieses Feld ist vorgegeben und stimmt.
refused-grid-held-back = Jemand Jüngeres hat einen Vorsprung. Dein Gitter kommt gleich.
replay-waits-for-grid = Wartet auf das Ende des Vorsprungs.
replay-all-have-grid = Der Vorsprung endet, und alle haben das Gitter.
recap-waited = begann { $n } s später
recap-starter-squares =
    { $n ->
        [one] { $n } Startfeld
       *[other] { $n } Startfelder
    }
refused-younger-unseated = Diese Person hat in der nächsten Partie keinen Platz.
refused-younger-bot = Ein Bot kann nicht als jünger gelten.
