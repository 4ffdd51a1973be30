"""Two network namespaces with no way out, joined by a relay that delays every Ethernet frame.

The relay stands in for `tc netem`, which many kernels of virtual machines lack.
"""
import fcntl
import os
import queue
import select
import signal
import struct
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import Iterator

TUNSETIFF, IFF_TAP, IFF_NO_PI = 0x400454CA, 0x0002, 0x1000
SUBNET = "192.0.2.0/24"  # reserved for examples


def ip(*words: str) -> str:
    return subprocess.run(["ip", *words], check=True, stdout=subprocess.PIPE, text=True).stdout


@dataclass
class Host:
    name: str
    address: str
    tap: int
    bytes_sent: int = 0

    def shell(self) -> list[str]:
        """Like ssh: the words that follow are a command for a shell on this host."""
        return ["ip", "netns", "exec", self.name, "unshare", "--uts", "sh", "-c",
                'hostname "$0" && eval "$*"', self.name]

    def processes(self) -> list[int]:
        return [int(word) for word in ip("netns", "pids", self.name).split()]


@contextmanager
def new_host(number: int) -> Iterator[Host]:
    name = f"lo{os.getpid()}-{number}"
    with ExitStack() as stack:
        tap = stack.enter_context(open("/dev/net/tun", "r+b", buffering=0))
        host = Host(name, SUBNET.replace("0/24", str(number)), tap.fileno())
        ip("netns", "add", name)
        stack.callback(ip, "netns", "delete", name)
        stack.callback(kill_leftovers, host)
        fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TAP | IFF_NO_PI))
        ip("link", "set", name, "netns", name)
        ip("-n", name, "address", "add", f"{host.address}/24", "dev", name)
        ip("-n", name, "link", "set", name, "mtu", "9000", "up")
        ip("-n", name, "link", "set", "lo", "up")
        yield host


def kill_leftovers(host: Host) -> None:
    for process in host.processes():
        with suppress(ProcessLookupError):
            os.kill(process, signal.SIGKILL)


@contextmanager
def relay(source: Host, target: Host, delay: float) -> Iterator[None]:
    frames: queue.SimpleQueue[tuple[float, bytes] | None] = queue.SimpleQueue()
    over = threading.Event()

    def take() -> None:
        while not over.is_set():
            if select.select([source.tap], [], [], 0.1)[0]:
                frames.put((time.monotonic() + delay, os.read(source.tap, 1 << 16)))
        frames.put(None)

    def give() -> None:
        for due, frame in iter(frames.get, None):
            if (wait := due - time.monotonic()) > 0:
                time.sleep(wait)
            source.bytes_sent += os.write(target.tap, frame)

    threads = [threading.Thread(target=job) for job in (take, give)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        over.set()
        for thread in threads:
            thread.join()


@contextmanager
def two_hosts(delay: float) -> Iterator[tuple[Host, Host]]:
    """`delay` is in seconds, each way."""
    with new_host(1) as first, new_host(2) as second:
        with relay(first, second, delay), relay(second, first, delay):
            yield first, second
