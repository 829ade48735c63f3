/** For the site's build, under Node: run `main.py` of a folder in the engine's own Python. */

// Its own types would bring Node's globals into every file of the pages.
const { loadPyodide } = await import(String("pyodide"));

const [folder] = Object(globalThis).process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } }); // so that each build is the same
python.mountNodeFS("/work", folder);
python.runPython("import runpy; runpy.run_path('/work/main.py', run_name='__main__')");

export {};
