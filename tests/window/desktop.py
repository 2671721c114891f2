# SPDX-License-Identifier: GPL-3.0-or-later
"""A private X display, session bus and accessibility bus, for driving the real window."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import time

PATIENCE = int(os.environ.get("BACKTRAIL_TEST_PATIENCE", "60"))  # seconds
_helpers = []


def skip(missing):
    print(f"Skipped: {missing} is missing. build-aux/test installs it.")
    sys.exit(77)


def wait_for(probe, what):
    """Polls until probe() gives something true. The deadline only ever ends a failing test."""
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.03)
    return result


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def spawn(*command, **options):
    """Starts a helper that lives no longer than the tests."""
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
    _helpers.append(process)
    return process


def _first_line(*command):
    return spawn(*command, stdout=subprocess.PIPE, text=True).stdout.readline().strip()


def _stop(folder):
    for process in reversed(_helpers):
        process.terminate()
        process.wait()
    shutil.rmtree(folder, ignore_errors=True)


def start():
    """Points this process and its children at a desktop of their own."""
    for tool in ("Xvfb", "xdotool", "xclip", "setxkbmap", "dbus-daemon"):
        if shutil.which(tool) is None:
            skip(tool)
    folder = tempfile.mkdtemp(prefix="backtrail-desktop-")
    atexit.register(_stop, folder)
    for name in list(os.environ):
        if name.startswith(("XDG_", "GTK_", "WAYLAND_", "AT_SPI_")) and name != "XDG_DATA_DIRS":
            del os.environ[name]
    os.environ.update(
        HOME=folder,
        XDG_RUNTIME_DIR=folder,
        GDK_BACKEND="x11",
        GSK_RENDERER="cairo",
        GSETTINGS_BACKEND="keyfile",
        GIO_USE_VFS="local",
        ADW_DISABLE_PORTAL="1",
    )

    # With no services to activate, no portal or settings daemon of the host joins in.
    config = os.path.join(folder, "bus.conf")
    with open(config, "w") as file:
        file.write(
            f"<busconfig><type>session</type><listen>unix:dir={folder}</listen>"
            '<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>'
            '<allow own="*"/></policy></busconfig>'
        )
    screen = ("-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset")
    os.environ["DISPLAY"] = ":" + _first_line("Xvfb", "-displayfd", "1", *screen)
    address = _first_line("dbus-daemon", "--config-file", config, "--print-address")
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = os.environ["AT_SPI_BUS_ADDRESS"] = address

    places = ("/usr/libexec", "/usr/lib", "/usr/lib/at-spi2-core")
    spawn(shutil.which("at-spi2-registryd", path=":".join(places)), stdout=subprocess.DEVNULL)
