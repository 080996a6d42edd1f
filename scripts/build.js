/** Builds each file in `static/js/pages/` and `static/css/pages/` into `static/built/`. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import wabt from "wabt";

process.chdir(fileURLToPath(new URL("../static", import.meta.url)));

/** One file for each page: a browser asks for a chunk only after its page's script has come, which delays the page. */
const buildPage = (entry, options = {}) =>
  build({
    entryPoints: [entry],
    absWorkingDir: process.cwd(),
    outdir: "built",
    // The output must not depend on where node_modules really is.
    preserveSymlinks: true,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: "safari15.4",
    write: false,
    ...options,
  });

const entries = ["js/pages", "css/pages"].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /\.(ts|css)$/.test(name))
    .map((name) => `${folder}/${name}`),
);
const results = await Promise.all([
  ...entries.map((entry) => buildPage(entry)),
  buildPage("js/camera/worker.ts", { outdir: "built/camera" }),
  buildPage("js/view/pdf/writer.ts", {
    outdir: "built/pdf",
    loader: { ".ttf": "file" },
    assetNames: "[name]",
    // jsPDF imports these only to convert HTML and SVG, which we never ask of it.
    external: ["canvg", "dompurify", "html2canvas"],
  }),
  buildPage("sw.ts"),
]);
rmSync("built", { recursive: true, force: true });
for (const { path, contents } of results.flatMap((result) => result.outputFiles)) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
const kernel = (await wabt()).parseWat("convolution.wat", readFileSync("js/camera/convolution.wat", "utf8"));
writeFileSync("built/camera/convolution.wasm", kernel.toBinary({}).buffer);
