/** Writes transcript rows as Claude Code does, each after the one before and a second later. */
export function writeRows({ startMs = Date.UTC(2026, 0, 5, 9), prefix = 'a', ...shared } = {}) {
  const rows = [];
  const add = (row) => {
    const uuid = `${prefix}${rows.length.toString(16).padStart(8 - prefix.length, '0')}-0000`;
    const timestamp = new Date(startMs + rows.length * 1000).toISOString();
    rows.push({
      parentUuid: rows.at(-1)?.uuid ?? null,
      cwd: '/project',
      gitBranch: 'main',
      ...shared,
      uuid,
      timestamp,
      ...row,
    });
    return rows.at(-1);
  };
  const user = (content, row = {}) => add({ type: 'user', message: { role: 'user', content }, ...row });
  const respond = (content, row = {}) =>
    add({ type: 'assistant', message: { id: `msg_${prefix}${rows.length}`, role: 'assistant', content }, ...row });
  return {
    rows,
    add,
    user,
    reply: (text, row) => respond([{ type: 'text', text }], row),
    /** Returns the result's row. */
    tool(name, input, output, isError = false) {
      const id = `toolu_${prefix}${rows.length}`;
      respond([{ type: 'tool_use', id, name, input }]);
      return user([{ type: 'tool_result', tool_use_id: id, content: output, is_error: isError }]);
    },
    /** The newest `kept` rows come again under new ids. */
    compact(kept = 0, summary = 'What happened so far.') {
      const tail = rows.slice(rows.length - kept).filter((row) => row.message && !row.isCompactSummary);
      add({ type: 'system', subtype: 'compact_boundary', parentUuid: null, compactMetadata: { trigger: 'auto' } });
      user(summary, { isCompactSummary: true });
      for (const { uuid: _uuid, parentUuid: _parent, ...row } of tail) add(row);
    },
    lines: () => rows.map((row) => JSON.stringify(row)),
    text: () => rows.map((row) => `${JSON.stringify(row)}\n`).join(''),
  };
}
