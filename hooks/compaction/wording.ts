// All that the bridge itself says to a model.

export const handoffTag = '[ctx-claude handoff]';

/** Claude Code asks again when the reply has no `<summary>` block. */
export const smallRequestInstructions =
  'The summary for this compaction is already written, and yours will be thrown away unread. ' +
  'Skip the analysis and all the sections above, and reply with exactly: <summary>done</summary>';

export const standIns = { user: 'Earlier messages are left out here.', assistant: 'Understood.' };

export const stillInForce = 'From before the handoff, and still in force:';

export const skillsInUse =
  'These skills were started before the handoff. Keep following them, but do not repeat steps that are done:';
