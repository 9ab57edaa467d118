drills-practice = Practice this

drill-known-neighbor = Across a mark
drill-lone-mark = Marks that tell all
drill-used-pairs = Already used
drill-narrowing = Narrowing down
drill-last-place = The last place
drill-counting = Counting
drill-shared-pairs = Shared pairs
drill-shared-places = Reserved squares
drill-what-if = What if?
drill-edge = Edge matches
drill-corner = Corner matches
drill-turn = Turning matches
