"""The locked requirements give one version of each package, on every platform that is named."""

import re
from collections import Counter

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tools.harness.servers import ROOT

PLATFORMS = [("linux", "x86_64"), ("darwin", "arm64"), ("darwin", "x86_64"), ("win32", "AMD64")]


def locked(system, machine, python):
    where = {"sys_platform": system, "platform_machine": machine, "python_full_version": python}
    lines = re.findall(r"(?m)^(\w.*?) \\$", (ROOT / "requirements/run.txt").read_text())
    pins = [pin for pin in map(Requirement, lines) if not pin.marker or pin.marker.evaluate(where)]
    return [(pin.name, Version(str(pin.specifier).removeprefix("=="))) for pin in pins]


@pytest.mark.parametrize("python", ["3.11.0", "3.13.0"])
@pytest.mark.parametrize(("system", "machine"), PLATFORMS)
def test_only_an_intel_mac_is_held_to_the_last_numba_built_for_it(system, machine, python):
    pins = locked(system, machine, python)
    assert max(Counter(name for name, _ in pins).values()) == 1
    versions, is_intel_mac = dict(pins), (system, machine) == ("darwin", "x86_64")
    assert (versions["numba"] < Version("0.63")) == is_intel_mac
    assert (versions["llvmlite"] < Version("0.46")) == is_intel_mac
