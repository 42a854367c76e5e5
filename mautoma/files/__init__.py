"""Reading and writing the files that people edit: positions and the Tiletum box."""

from mautoma.files.documents import expanded
from mautoma.files.writing import replace_file

__all__ = ["expanded", "replace_file"]
