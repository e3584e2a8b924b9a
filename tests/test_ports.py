"""The ports that tests hand to servers, which nothing else may take meanwhile."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fakes.ports import BLOCK, free_port
from tests.fakes.process import ROOT


def every_port():
    return {free_port() for _ in range(BLOCK)}


@pytest.mark.skipif(sys.platform != "linux", reason="reads the range from /proc")
def test_the_system_gives_none_of_them_to_a_stand_in_or_a_client():
    lowest, highest = map(int, Path("/proc/sys/net/ipv4/ip_local_port_range").read_text().split())
    assert [port for port in every_port() if lowest <= port <= highest] == []


def test_another_process_is_given_none_of_them():
    ours = every_port()
    script = "from tests.test_ports import every_port; print(*every_port())"
    theirs = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).split()
    assert theirs and ours.isdisjoint(map(int, theirs))


def test_one_that_is_in_use_is_passed_over():
    with socket.create_server(("127.0.0.1", port := free_port())):
        assert port not in every_port()
