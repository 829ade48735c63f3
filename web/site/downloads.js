/** Fetch the engine's files once. Their hashes name them, so a new build replaces what changed. */

/**
 * Return each file's bytes by its name. `report` is told what share of all the bytes has come.
 * @param {string} folder @param {EngineFile[]} files @param {(share: number) => void} report
 */
export async function download(folder, files, report) {
  // There is none without https, or in some private windows. The browser's own cache serves then.
  const cache = await globalThis.caches?.open(`svmlib ${folder}`).catch(() => undefined);
  const address = (/** @type {EngineFile} */ { name, hash }) => `${folder}${name}?v=${hash}`;
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let fetched = 0;

  /** @param {EngineFile} file */
  async function bytesOf(file) {
    const kept = await cache?.match(address(file));
    if (kept) {
      fetched += file.size;
      return kept.arrayBuffer();
    }
    const response = await fetch(address(file));
    const counter = new TransformStream({
      transform(chunk, next) {
        fetched += chunk.length;
        report(fetched / total);
        next.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    // A campus network's login page, for one, comes with status 200.
    if (!response.ok || bytes.byteLength !== file.size) throw new Error(`Not ${file.name}`);
    await cache?.put(address(file), new Response(bytes)).catch(() => {}); // the disk may be full
    return bytes;
  }

  const contents = await Promise.all(files.map(bytesOf));
  for (const kept of (await cache?.keys()) ?? [])
    if (!files.map(address).includes(kept.url)) await cache?.delete(kept);
  return new Map(files.map(({ name }, k) => [name, contents[k]]));
}
