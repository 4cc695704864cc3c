"""The package is described in setup.cfg. This only gives each build an empty directory.

pip builds inside a clone, and setuptools would ship all that an earlier build left in `build/`,
so an upgrade would bring back the modules that have since been removed.
"""

from tempfile import TemporaryDirectory

from setuptools import setup

with TemporaryDirectory() as folder:
    setup(options={"build": {"build_base": folder}})
