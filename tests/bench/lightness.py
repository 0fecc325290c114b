#!/usr/bin/env python3
"""Measures launch time, memory and idle CPU beside Debian's cutemaze, under one Xvfb."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

LAUNCHES = 21
IDLE_SECONDS = 20


@contextmanager
def running(command, env=None, **streams):
    process = subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL, text=True, **streams)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def launched(command, env):
    """Yields the process, its window, and the seconds until the X server mapped that."""
    listen = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with running(listen, env, stdout=subprocess.PIPE) as events:
        time.sleep(0.2)
        began = time.perf_counter()
        with running(command, env) as process:
            next(line for line in events.stdout if line.startswith("MapNotify"))
            seconds = time.perf_counter() - began
            window = next(events.stdout).split()[3].rstrip(",")
            yield process, str(int(window, 16)), seconds


def resident_mebibytes(process):
    with open(f"/proc/{process.pid}/statm", encoding="ascii") as counts:
        return int(counts.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_percent(process):
    def seconds_used():
        with open(f"/proc/{process.pid}/stat", encoding="ascii") as counts:
            fields = counts.read().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    time.sleep(1)
    before = seconds_used()
    time.sleep(IDLE_SECONDS)
    return 100 * (seconds_used() - before) / IDLE_SECONDS


def compare_launches(commands, env):
    samples = {name: [] for name in commands}
    for _ in range(LAUNCHES):
        for name, command in commands.items():
            with launched(command, env) as (process, _, seconds):
                time.sleep(0.6)
                samples[name].append((1000 * seconds, resident_mebibytes(process)))

    for column, unit in enumerate(["ms to a visible window", "MiB resident"]):
        ours, theirs = (statistics.median(row[column] for row in rows) for rows in samples.values())
        print(f"{ours:6.1f} against {theirs:6.1f} {unit}: {ours / theirs:.2f} times")


def measure_idling(command, env):
    def xdotool(*words):
        subprocess.run(["xdotool", *words], env=env, check=True)

    with launched([*command, "play", "--level", "10"], env) as (process, window, _):
        xdotool("windowfocus", "--sync", window, "key", "Right")
        print(f"{cpu_percent(process):6.2f}% of a core standing still, with the clock running")
        xdotool("key", "Escape")
        print(f"{cpu_percent(process):6.2f}% paused")
        xdotool("key", "Escape", "windowunmap", window)
        print(f"{cpu_percent(process):6.2f}% minimised")


def main():
    catmaze = [sys.argv[1], "--renderer", "software"]
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with running(server, stdout=subprocess.PIPE) as xvfb, tempfile.TemporaryDirectory() as home:
        env = {"PATH": os.environ["PATH"], "DISPLAY": ":" + xvfb.stdout.readline().strip(),
               "HOME": home, "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}
        compare_launches({"catmaze": catmaze, "cutemaze": ["/usr/games/cutemaze"]}, env)
        measure_idling(catmaze, env)


if __name__ == "__main__":
    main()
