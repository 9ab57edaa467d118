### Around a host who does not play, such as a teacher.

refused-stand-in =
    You are only standing in. That is up to the host, until they have been away for ten minutes.
