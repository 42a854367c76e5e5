"""Builds the phone app in a folder, which any static host can then serve. Needs Node.js and npm."""

import argparse
import sys
from pathlib import Path

from scripts.app import contents, site
from scripts.app.tools import BuildError


def main() -> int | str:
    parser = argparse.ArgumentParser("python -m scripts.app", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier build's")
    folder = parser.parse_args().folder.expanduser()
    try:
        site.check_folder(folder)
        files = site.lay_out(contents.gather())
        site.write(files, folder)
    except BuildError as error:
        return str(error)
    except OSError as error:
        return f"Could not build in {folder}: {error}"
    print(f"Built the app in {folder}: {site.gzipped_megabytes(files):.1f} MB, gzipped. To try it:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')
    print("and open http://localhost:8000/")
    return 0


if __name__ == "__main__":
    sys.exit(main())
