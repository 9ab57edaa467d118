"""Where the templates, static files, messages and migrations are: in a wheel or a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
LOCALES = _ROOT / "locales"
MIGRATIONS = _ROOT / "migrations"
