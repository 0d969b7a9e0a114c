"""The examples of docs/library.md give what they show, with no Django to be had."""

import subprocess
import sys

from tools.harness.servers import ROOT

SCRIPT = """
import doctest, sys
sys.modules["django"] = None
failed, tried = doctest.testfile("docs/library.md", module_relative=False, encoding="utf-8")
sys.exit(failed or not tried)
"""


def test_the_examples_run_without_django(warm_solver):
    run = subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
