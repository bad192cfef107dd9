"""Puts the C++ headers, which lie outside this folder, into the package."""

from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

HEADERS = Path(__file__).resolve().parents[1] / "include"
IN_A_CHECKOUT = not Path(__file__).with_name("PKG-INFO").exists()


class BuildWithHeaders(build_py):
    def run(self) -> None:
        super().run()
        if IN_A_CHECKOUT:
            self.copy_tree(str(HEADERS), f"{self.build_lib}/tsrules/include")


class SourcesWithHeaders(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        if IN_A_CHECKOUT:
            self.copy_tree(str(HEADERS), f"{base_dir}/tsrules/include")


setup(cmdclass={"build_py": BuildWithHeaders, "sdist": SourcesWithHeaders})
