### The pages that a club looks at during the week.

club-tabs = Ce club
club-tab-season = Saison
club-tab-nights = Soirées
club-tab-people = Membres
club-tab-log = Journal
