### The pages that a club looks at during the week.

club-tabs = This club
club-tab-season = Season
club-tab-nights = Nights
club-tab-people = People
club-tab-log = Log
