// node compile.mjs PYODIDE LIBRARY.zip PROGRAM.zip
// Replaces each module in the zips by its bytecode, so that a phone has nothing to compile.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, library, program] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });

const compileAll = pyodide.runPython(`
import py_compile
from pathlib import Path
from zipfile import ZipFile

READS_ITS_OWN_SOURCE = {"anyio/__init__.py"}
UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH

def compile_all(optimize):
    with ZipFile("/source.zip") as old, ZipFile("/target.zip", "w") as new:
        for name in old.namelist():
            if name.endswith(".py") and name not in READS_ITS_OWN_SOURCE:
                Path("/module.py").write_bytes(old.read(name))
                py_compile.compile("/module.py", "/module.pyc", name, True, optimize, UNCHECKED)
                new.write("/module.pyc", name + "c")
            else:
                new.writestr(name, old.read(name))

compile_all
`);

async function compile(archive, optimize) {
  pyodide.FS.writeFile("/source.zip", await readFile(archive));
  compileAll(optimize);
  await writeFile(archive, pyodide.FS.readFile("/target.zip"));
}

await compile(library, 2); // without docstrings, which are a megabyte
await compile(program, 0); // with its assertions, as on the command line
