### Around a host who does not play, such as a teacher.

refused-run-from-screen = The host runs this room from the big screen.
refused-stand-in =
    You are only standing in. That is up to the host, until they have been away for ten minutes.
