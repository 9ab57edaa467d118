"""Players, how they prove who they are, and how two of them become one."""
