### The room's page.
