// Read a list of scenes, each with a C, and write the solution that the explorer would draw.

import { json } from "node:stream/consumers";
import { parseC } from "../../web/model/format.js";
import { Path } from "../../web/model/path.js";
import { ROLES } from "../../web/model/shared.js";

const answers = (await json(process.stdin)).map(({ points, path, C }) => {
  const found = new Path(points, path).at(parseC(C));
  const roles = Array.from(found.roles, (role) => ROLES[role]);
  return { ...found, roles, alpha: [...found.alpha], slack: [...found.slack] };
});
console.log(JSON.stringify(answers));
