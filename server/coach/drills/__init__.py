"""Short drills, as plain pages. They open no room, and so are in nobody's history."""
