/** The web worker: Python, numpy and svmlib. Its first message says where their files are. */

import { download } from "./downloads.js";

/** @type {(message: FromWorker) => void} */
const tell = (message) => postMessage(message);

/** @param {string} folder @param {EngineFile[]} files */
async function start(folder, files) {
  const bytes = await download(folder, files, (fetched) => tell({ fetched }));
  tell({ fetched: 1 });
  /** @type {(name: string, type: string) => Blob} */
  const blob = (name, type) => new Blob([bytes.get(name) ?? ""], { type });
  const load = (/** @type {string} */ name) =>
    import(URL.createObjectURL(blob(name, "text/javascript")));

  // Pyodide fetches two files itself. Given from here, they need no second request, and no
  // server has to know the type of a .wasm file.
  globalThis.fetch = async (address) =>
    new Response(blob(String(address).slice(folder.length), "application/wasm"));
  // Pyodide would wait for ever in a browser that cannot compile it.
  if (!WebAssembly.validate(bytes.get("pyodide.asm.wasm") ?? new ArrayBuffer()))
    throw new Error("This browser cannot run Pyodide's WebAssembly.");
  const python = await (await load("pyodide.mjs")).loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: await blob("pyodide-lock.json", "application/json").text(),
  });
  for (const name of ["numpy.zip", "svmlib.zip"])
    python.unpackArchive(bytes.get(name), "zip", { extractDir: python.FS.cwd() });
  return python.pyimport("svmlib.view.site.answers").start();
}

/** @type {(request: string) => string} */
let answer;

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if ("request" in data) return tell({ answer: answer(data.request) });
    answer = await start(data.folder, data.files);
    tell({ ready: true });
  } catch (error) {
    tell({ failure: String(error) });
  }
});
