"""Builds a stand-in for the project, so that pip can install it with no network."""

from pathlib import Path
from zipfile import ZipFile


def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    about = "gamenight-0.dist-info"
    files = {
        "_editable_impl_gamenight.pth": str(Path.cwd()),  # As hatchling writes it.
        f"{about}/METADATA": "Metadata-Version: 2.1\nName: gamenight\nVersion: 0\n",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{about}/entry_points.txt": "[console_scripts]\ngamenight = reporter:report\n",
        f"{about}/RECORD": "",
    }
    name = "gamenight-0-py3-none-any.whl"
    with ZipFile(Path(wheel_directory, name), "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)
    return name
