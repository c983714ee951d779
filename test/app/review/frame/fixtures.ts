/** A source over a list in memory, whose entries can be approved, removed with undo, renamed and edited. */
export function listSource(view, titles, extra = {}) {
  const source = {
    view,
    items: titles.map((title, index) => ({ id: `${view}-${index}`, title })),
    approved: [],
    titles: () => source.items.map((item) => item.title),
    load: async () => source.items.map(entryOf),
    ...extra,
  };

  function take(item) {
    const index = source.items.indexOf(item);
    source.items = source.items.filter((other) => other !== item);
    return async () => {
      source.items = source.items.toSpliced(index, 0, item);
    };
  }

  function entryOf(item) {
    const change = (getTitle) => async (context) => {
      const title = (await getTitle(context)) ?? item.title;
      if (title.endsWith('?')) throw new Error('A title is not a question.');
      item.title = title;
      return { message: `Now ${item.title}` };
    };
    const approve = async () => {
      if (item.title.includes('locked')) throw new Error(`${item.title} cannot be written`);
      source.approved.push(item.title);
      return { message: `Approved ${item.title}`, undo: take(item) };
    };
    return {
      id: item.id,
      badge: 'memory',
      title: item.title,
      note: '2026-01-05',
      searchText: item.body,
      detail: () => [{ text: `About ${item.title}`, style: 'heading' }, { text: item.body ?? '' }],
      commands: () => [
        { key: 'a', label: 'approve', isBatchable: true, run: approve },
        { key: 'n', label: 'rename', run: change((context) => context.ask('New title?', item.title)) },
        { key: 'e', label: 'edit', run: change((context) => context.edit(item.title, 'entry.md')) },
      ],
    };
  }

  return source;
}

export function numbered(count, word = 'entry') {
  return Array.from({ length: count }, (_, index) => `${word} ${index + 1}`);
}
