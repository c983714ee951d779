/** A user would want exactly one nudge here. */
export const nudge = (title, scene) => ({ title, scene, isWanted: true });

/** A near miss: it resembles a case that deserves one, and a nudge would annoy. */
export const quiet = (title, scene) => ({ title, scene, isWanted: false });
