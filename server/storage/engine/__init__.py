"""Getting at the database: connections, the one writer, migrations and backups."""
