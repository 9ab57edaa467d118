@rem Sets up .venv if need be, then runs pytest with the given arguments.
@"%~dp0launch.cmd" test %*
