let exclusive: { traditional: Set<string>; simplified: Set<string> } | undefined;

/** How many characters of a text only Traditional Chinese uses, and how many only Simplified. */
export function countChineseForms(text: string): { traditional: number; simplified: number } {
  exclusive ??= buildTables();
  const counts = { traditional: 0, simplified: 0 };
  for (const character of text) {
    if (exclusive.traditional.has(character)) counts.traditional++;
    else if (exclusive.simplified.has(character)) counts.simplified++;
  }
  return counts;
}

/** Big5 and GB 2312 each begin with the everyday characters of their script, and Node can decode both. */
function buildTables() {
  const big5 = charactersOf('big5', [0xa4, 0xc5], [0x40, 0xfe]);
  const gb2312 = charactersOf('gbk', [0xb0, 0xd7], [0xa1, 0xfe]);
  const rareGb2312 = charactersOf('gbk', [0xd8, 0xf7], [0xa1, 0xfe]);
  return {
    traditional: new Set([...big5].filter((character) => !gb2312.has(character) && !rareGb2312.has(character))),
    simplified: new Set([...gb2312].filter((character) => !big5.has(character))),
  };
}

function charactersOf(encoding: string, leads: [number, number], trails: [number, number]): Set<string> {
  const bytes: number[] = [];
  for (let lead = leads[0]; lead <= leads[1]; lead++) {
    for (let trail = trails[0]; trail <= trails[1]; trail++) {
      if (trail < 0x7f || trail > 0xa0) bytes.push(lead, trail);
    }
  }
  return new Set(new TextDecoder(encoding).decode(Uint8Array.from(bytes)).match(/[\u4e00-\u9fff]/g));
}
