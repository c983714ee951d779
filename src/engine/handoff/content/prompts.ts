export const framing = {
  intro:
    'This carries on from earlier turns that are no longer in your context. The summary was written by you at the time; the rest was recorded by ctx-claude. Where they disagree, the record is right, and the files are more right than either.',
  plainSummary:
    'The summary was made from the previous handoff and the recent messages only, so it may miss older details.',
  recordOnly: 'ctx-claude recorded the following, which a summary tends to lose.',
  messages:
    'What the user wrote, oldest first and word for word. Constraints in it still hold; requests in it may be long done.',
  leftOut: (count: number) => `${count} more did not fit. The old transcript has them.`,
  attachments: (count: number) => `[sent with ${count} attachment(s), kept in the old transcript]`,
};

const language = 'Answer in the language the user writes in, whatever the language of this text.';

/** What to do with a handoff depends on how it arrives. */
export const closings = {
  fresh: `Say in a few lines where things stand, then wait for the user: start no work, and call no tool. If the last reply asked them something, ask it again and leave the choice to them. If this turn also brings a new request, a goal or a notification, act on that instead. ${language}`,
  inPlace: `The newest messages follow unchanged. Carry on from them as if nothing had happened, and do not remark on this handoff. ${language}`,
  midTurn: `You are in the middle of the user's latest request. Your newest step follows unchanged: carry on from it and finish the work, without remarking on this handoff. ${language}`,
};
