"""A browser from before those that we support says so, in place of a blank page."""


def test_a_room_says_that_the_browser_is_too_old(devices, server):
    ada = server.guest("Ada")
    code = ada.open_room("acuity")
    phone, tv = devices
    phone.signs_in_as(ada)
    phone.take_errors()  # Such a browser cannot read our modules, which is why it is told.
    phone.open(f"/rooms/{code}")
    tv.open(f"/rooms/{code}/screen")
    for device in devices:
        device.sees("too old", within="#old-browser")
        device.take_errors()
        device.looks_at("too-old")
