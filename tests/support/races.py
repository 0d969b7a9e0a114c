"""Requests at the same moment."""

import copy
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection
from django.test import Client


def together(*jobs):
    gate = Barrier(len(jobs))

    def run(job):
        gate.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def tab(visitor):
    other = copy.copy(visitor)
    other.client = Client()
    other.client.cookies = copy.deepcopy(visitor.client.cookies)
    return other
