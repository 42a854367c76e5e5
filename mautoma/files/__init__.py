"""Reading and writing the files that people edit: positions and the Tiletum box."""

from mautoma.files.documents import MAX_BACKUP_MEGABYTES, MAX_EXPORT_MEGABYTES, expanded
from mautoma.files.writing import replace_file

__all__ = ["MAX_BACKUP_MEGABYTES", "MAX_EXPORT_MEGABYTES", "expanded", "replace_file"]
