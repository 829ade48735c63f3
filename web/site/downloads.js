/** Fetch the engine's files once, and hand over only the bytes that the page was built with. */

/**
 * Return each file's bytes by its name. `report` is told what share of all the bytes has come.
 * @param {string} folder @param {EngineFile[]} files @param {(share: number) => void} report
 */
export async function download(folder, files, report) {
  // There is none without https, or in some private windows. The browser's own cache serves then.
  const cache = await globalThis.caches?.open(`svmlib ${folder}`).catch(() => undefined);
  const address = (/** @type {EngineFile} */ { name, crc }) => `${folder}${name}?v=${crc}`;
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let fetched = 0;

  /** Return null for other bytes than the file's. @param {EngineFile} file @param {RequestCache} mode */
  async function fetchFile(file, mode) {
    const response = await fetch(address(file), { cache: mode });
    let count = 0;
    const counter = new TransformStream({
      transform(chunk, next) {
        count += chunk.length;
        fetched += chunk.length;
        report(fetched / total);
        next.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (matches(file, bytes)) return bytes;
    fetched -= count;
    return null;
  }

  /** @param {EngineFile} file */
  async function bytesOf(file) {
    const kept = await (await cache?.match(address(file)))?.arrayBuffer();
    if (kept && matches(file, kept)) {
      fetched += file.size;
      return kept;
    }
    // The browser's own cache may hold wrong bytes, such as a campus network's login page.
    const bytes = (await fetchFile(file, "default")) ?? (await fetchFile(file, "reload"));
    if (!bytes) throw new Error(`The server did not send ${file.name}.`);
    await cache?.put(address(file), new Response(bytes)).catch(() => {}); // the disk may be full
    return bytes;
  }

  const contents = await Promise.all(files.map(bytesOf));
  for (const kept of (await cache?.keys()) ?? [])
    if (!files.map(address).includes(kept.url)) await cache?.delete(kept);
  return new Map(files.map(({ name }, k) => [name, contents[k]]));
}

/** @type {(file: EngineFile, bytes: ArrayBuffer) => boolean} */
const matches = ({ size, crc }, bytes) => bytes.byteLength === size && crc32(bytes) === crc;

const REMAINDERS = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** zlib's checksum. A browser offers its own hashes only over https. @param {ArrayBuffer} buffer */
function crc32(buffer) {
  const bytes = new Uint8Array(buffer);
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = REMAINDERS[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
