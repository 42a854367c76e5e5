// node icons.mjs RESVG ICON.svg FOLDER SIZE...
// Draws the icon as PNG files. Its corners are filled in, as a phone cuts its own shape out.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [resvg, icon, folder, ...sizes] = process.argv.slice(2);
const { initWasm, Resvg } = await import(pathToFileURL(join(resvg, "index.mjs")));
await initWasm(await readFile(join(resvg, "index_bg.wasm")));

const svg = await readFile(icon, "utf8");
const [, background] = svg.match(/fill="(#\w+)"/);
for (const size of sizes) {
  const drawing = new Resvg(svg, { background, fitTo: { mode: "width", value: Number(size) } });
  await writeFile(join(folder, `icon-${size}.png`), drawing.render().asPng());
}
