speed-own-head-start = Go! You have a head start.
speed-head-start-one = { $name } has a head start
speed-head-start-several = { $n } players have a head start
speed-grid-on-its-way = Everyone else gets the grid when the clock runs out.
