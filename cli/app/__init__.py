"""The phone app: the table page, run inside the browser by Pyodide. `scripts.app` builds it."""
