"""A page whose clock a test moves."""

# Pings come in real time, so after a jump of the clock the page would take its socket for dead.
_NO_WATCHDOG = """{
  const setAlarm = window.setTimeout;
  window.setTimeout = (ring, ms) => (`${ring}`.includes("#lost") ? 0 : setAlarm(ring, ms));
}"""


def take_clock(page):
    """It runs as usual, but can be put forward. This holds from the next page that is loaded."""
    page.clock.install()
    page.add_init_script(_NO_WATCHDOG)


def stop_clock(page):
    """It holds from the next page that is loaded."""
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.add_init_script(_NO_WATCHDOG)
