/** The constants that Python has too. */

import shared from "../../svmlib/view/shared.json" with { type: "json" };

export const { panels: VIEWS, sameC: SAME_C, maxDegree: MAX_DEGREE } = shared;
export const { mostUnequal: MOST_UNEQUAL, mostNumbered: MOST_NUMBERED } = shared;
export const ROLES = /** @type {("non_sv" | "margin_sv" | "noise_sv")[]} */ (shared.roles);
export const [NON_SV, MARGIN_SV, NOISE_SV] = ROLES.keys();

/** Past this many points, the picture is drawn as a crowd. */
export const MOST_UNCROWDED = 150;
