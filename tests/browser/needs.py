"""What the tests need: Chromium, and local copies of what Evennia's page loads from CDNs.

`python -m tests.browser.needs` fetches those with npm.
"""

import os
import shutil
import subprocess
import tarfile
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "build/web-libraries"
# The page pins most of these by their hashes. Each package has the files that it names.
PACKAGES = {
    "jquery@3.2.1": {"jquery-3.2.1.min.js": "dist/jquery.min.js"},
    "bootstrap@4.0.0-beta": {
        "bootstrap.min.css": "dist/css/bootstrap.min.css",
        "bootstrap.min.js": "dist/js/bootstrap.min.js",
    },
    "popper.js@1.11.0": {"popper.min.js": "dist/umd/popper.min.js"},
    "golden-layout@1.5.9": {
        "goldenlayout.min.js": "dist/goldenlayout.min.js",
        "goldenlayout-base.css": "src/css/goldenlayout-base.css",
        "goldenlayout-dark-theme.css": "src/css/goldenlayout-dark-theme.css",
    },
    "favico.js@0.3.10": {"favico-0.3.10.min.js": "favico-0.3.10.min.js"},
}


def chromium():
    names = os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


def archive(package):
    return FOLDER / f"{package.replace('@', '-')}.tgz"


def missing_libraries():
    return [package for package in PACKAGES if not archive(package).exists()]


def skip_without_chromium():
    import pytest

    pytest.importorskip("playwright")
    if not chromium():
        pytest.skip("Chromium is not on PATH: install it, or name it in CHROMIUM")


def skip_without_the_client():
    import pytest

    skip_without_chromium()
    if missing_libraries():
        pytest.skip("the page's libraries are absent: python -m tests.browser.needs")


@cache
def libraries():
    """Their contents, by the last part of the address that the page asks for."""
    found = {}
    for package, names in PACKAGES.items():
        with tarfile.open(archive(package)) as tar:
            found |= {name: tar.extractfile(f"package/{at}").read() for name, at in names.items()}
    return found


if __name__ == "__main__" and missing_libraries():
    FOLDER.mkdir(parents=True, exist_ok=True)
    subprocess.run(["npm", "pack", "--silent", *missing_libraries()], cwd=FOLDER, check=True)
