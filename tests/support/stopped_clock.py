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
    pause_clock(page, now_s=0)
    page.add_init_script(_NO_WATCHDOG)


def pause_clock(page, now_s=None):
    """A second from now. Were the date left to run, a slow machine could pass that moment."""
    now_s = page.evaluate("Date.now()") // 1000 if now_s is None else now_s
    page.clock.set_fixed_time(now_s)
    page.clock.pause_at(now_s + 1)
    page.clock.set_system_time(now_s + 1)
