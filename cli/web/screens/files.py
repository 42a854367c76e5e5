"""Files on their way to and from the browser."""

from urllib.parse import quote

from starlette.responses import Response

from cli.web.visit import Visit

_LONGEST_NAME_SHOWN = 80


def download(data: bytes, name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(
        data, media_type="application/octet-stream", headers={"Content-Disposition": disposition}
    )


def file_name(visit: Visit) -> str:
    """Give the name of a posted file. It is only ever shown, and never used as a path."""
    return visit.fields.get("filename", "")[:_LONGEST_NAME_SHOWN]
