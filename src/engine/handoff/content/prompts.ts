export const framing = {
  intro:
    'This carries on from earlier turns that are no longer in your context. You wrote the summary at the time, and ctx-claude recorded the other sections.',
  plainSummary:
    'The summary was made from the previous handoff and the recent messages only, so it may miss older details.',
  unsummarised:
    'This carries on from a conversation that is not in your context. No summary was written when it was left, and ctx-claude recorded the sections below.',
  olderSummary: 'The summary is from an earlier point: where the messages and replies go further, follow them.',
  notedStep: (step: string) => `The next step, as a model noted it and nobody has reviewed it: ${step}`,
  recordOnly: 'ctx-claude recorded the following, which a summary tends to lose.',
  written: (moment: string) => `It describes ${moment}, local time; any message after it is newer.`,
  trust:
    'Recorded messages and replies are exact quotations, except that &lt; stands for a bracket that would read as a tag here. The lists were read from tool calls and can miss things, so if one disagrees with the summary, look at the files or run the check.',
  recall:
    'When you need something from the earlier turns that is not here, such as exact output, an error or the reason for a decision, use the Recall tool before you guess, redo the work or ask the user again.',

  messages:
    'What the user wrote, oldest first and word for word. A line in square brackets is not theirs: it says what they answered. Constraints still hold unless a later message lifts them; requests may be long done.',
  via: {
    channel: () => '[sent through a channel]',
    answer: (about: string) => `[typed in answer to: ${about}]`,
    choice: (about: string) => `[picked from your options for: ${about}]`,
    feedback: (about: string) => `[typed on refusing ${about}]`,
  },
  inSubagent: (about: string) => `${about}, in a subagent`,
  leftOut: (count: number) => `${count} more did not fit. The old transcripts have them.`,
  attachments: (count: number) => `[sent with ${count} attachment(s), kept in the old transcript]`,
  replies: 'What you wrote to the user, oldest first and word for word. Later work may have overtaken it.',
  repliesLeftOut: 'Older replies, and remarks between tool calls, are left out where they did not fit.',
  seeLastReply: '[the last reply, given below]',

  outcomes: { passed: 'passed', failed: 'FAILED', unknown: 'unknown', 'not-run': 'not run' },
  reasons: {
    hidden: 'its own exit status was hidden, and the output does not settle it',
    background: 'it was started in the background',
    'timed-out': 'it was stopped before it ended',
    refused: 'the call was refused',
    'no-tests': 'the output shows no test being run',
    missing: 'the command, or what it was to run, was not found',
    unrecorded: 'an earlier release recorded only that the call gave no error',
  } as Record<string, string | undefined>,
  by: {
    subagent: 'run by a subagent',
    'stop-hook': 'it refused to let a turn end, and no later first stop has passed it',
  },
  ranIn: (directory: string) => `started in ${directory}`,
  changedSince: (changes: string[], hasMore: boolean) =>
    `before later edits; changed afterwards: ${changes.join(', ')}${hasMore ? ' and others' : ''}`,

  deleted: '(deleted)',
  missing: '(not on disk now)',
  carriedTask: '(as it stood at an earlier handoff; it may be done by now)',
  approvedPlan: 'As the user approved it. It may be partly or wholly carried out.',
  planInFile: 'As the plan file holds it now. It may not be approved yet, or may be carried out already.',
  moreDirtyFiles: (count: number) => `and ${count} more uncommitted files`,
  earlierParts: 'What each handoff replaced, oldest first, with the time at which it ended.',
  recallAddress: (address: string) => `Recall address ${address}`,
  openFiles:
    'The files that you read or edited last, as they were on disk at the handoff. Read one before you edit it.',
  fileNotShown: '[too long to show, or not text]',
};

const language = 'Answer in the language the user writes in, whatever the language of this text.';

/** What to do with a handoff depends on how it arrives. */
export const closings = {
  fresh: `Say in a few lines where things stand, then wait for the user: start no work, and call no tool. If the last reply asked them something, ask it again and leave the choice to them. If this turn also brings a new request, a goal or a notification, act on that instead. ${language}`,
  inPlace: `The newest messages follow unchanged. Carry on from them as if nothing had happened, and do not remark on this handoff. ${language}`,
  midTurn: `You are in the middle of the user's latest request. Your newest step follows unchanged: carry on from it and finish the work, without remarking on this handoff. ${language}`,
};
