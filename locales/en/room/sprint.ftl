### Acuity's sprint. $seconds is a number such as "2.4", and $time is such as "1:05".

## In the lobby. $turn and $second are keys.

acuity-pitch-sprint = Everyone hunts every tile at once. The sooner you find it, the more you score.
sprint-offer = Big group? In a sprint, everyone plays every tile.
sprint-offer-accept = Switch to Sprint
sprint-end-tile = End this tile
sprint-end-tile-ask = End this tile?
sprint-how-show =
    Touch the place, and press Show: nobody sees where until the tile is over. If you are wrong, you
    sit out for 3 seconds. Stuck? Pass, and wait for the next tile.
sprint-how-score =
    A match earns 1 point, and 1 more for each player who has none yet. Alone, you race the clock,
    and a tile that you do not find costs its whole time.
sprint-how-keys = Keys: arrows move, { $turn } turns a tile, Space shows, { $second } passes.
sprint-set-tile = For each tile
