"""What whoever runs the server has beyond the command line: a page, backups and invitations."""
