### The room's page, before its scripts have drawn anything.

room-page-title = Room { $code }
room-needs-scripts = Playing needs JavaScript. The <a href="{ $address }">rankings</a> do not.
