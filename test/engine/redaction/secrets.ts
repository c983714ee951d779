import { alphabets, hex, keyLines, keyMarker, random, urlSafe } from './made-up.ts';
import { placed } from './placed.ts';

const { capitals, digits, base64 } = alphabets;

/** Prefix, then the secret part. */
const tokens: [prefix: string, secret: string][] = [
  ['sk-ant-api03-', `${urlSafe(93)}AA`],
  ['sk-ant-oat01-', urlSafe(95)],
  ['sk-proj-', `${urlSafe(74)}T3BlbkFJ${urlSafe(73)}a`],
  ['sk-', random(48)],
  ['sk-or-v1-', hex(64)],
  ['gsk_', random(52)],
  ['xai-', random(80)],
  ['hf_', random(34)],
  ['r8_', random(37)],
  ['pplx-', random(48)],
  ['ghp_', random(36)],
  ['gho_', random(36)],
  ['ghs_', random(36)],
  ['github_pat_', `${random(22)}_${random(59)}`],
  ['glpat-', urlSafe(20)],
  ['AKIA', random(16, capitals)],
  ['ASIA', random(16, capitals)],
  ['AIza', urlSafe(35)],
  ['ya29.', urlSafe(120)],
  ['GOCSPX-', urlSafe(28)],
  ['xoxb-', `${random(12, digits)}-${random(12, digits)}-${random(24)}`],
  ['xapp-1-', `A${random(10, capitals)}-${hex(40)}`],
  ['sk_live_', random(24)],
  ['rk_test_', random(99)],
  ['whsec_', random(32)],
  ['npm_', random(36)],
  ['pypi-Ag', urlSafe(150)],
  ['rubygems_', hex(48)],
  ['dckr_pat_', urlSafe(27)],
  ['SG.', `${random(22)}.${random(43)}`],
  ['key-', hex(32)],
  ['shpat_', hex(32)],
  ['sq0atp-', urlSafe(22)],
  ['lin_api_', random(40)],
  ['ntn_', random(46)],
  ['figd_', urlSafe(40)],
  ['ATATT3', urlSafe(180)],
  ['dop_v1_', hex(64)],
  ['dapi', hex(32)],
  ['sbp_', hex(40)],
  ['hvs.', urlSafe(90)],
  ['dp.st.', `dev.${random(43)}`],
  ['glsa_', `${random(32)}_${hex(8)}`],
  ['AGE-SECRET-KEY-1', random(58, capitals)],
  ['tskey-auth-', `${random(12)}-${random(32)}`],
  ['SK', hex(32)],
  [`${random(10, digits)}:AA`, urlSafe(33)],
  ['eyJ', `${urlSafe(33)}.eyJ${urlSafe(80)}.${urlSafe(43)}`],
];

const surroundings = [
  '§',
  'it printed § and stopped',
  '{"text":"line\\n§"}',
  '\x1b[32m§\x1b[0m',
  '金鑰§請收好',
  'https://example.com/?next=a%3D§',
];

const keys: ((lines: string[]) => string)[] = [
  (lines) => [keyMarker('BEGIN'), ...lines, keyMarker('END')].join('\n'),
  (lines) => [keyMarker('BEGIN', 'OPENSSH '), ...lines, keyMarker('END', 'OPENSSH ')].join('\r\n'),
  (lines) => JSON.stringify({ pem: [keyMarker('BEGIN', ''), ...lines, keyMarker('END', '')].join('\n') }),
  (lines) =>
    [
      keyMarker('BEGIN'),
      'Proc-Type: 4,ENCRYPTED',
      `DEK-Info: AES-128-CBC,${hex(32)}`,
      '',
      ...lines,
      keyMarker('END'),
    ].join('\n'),
  (lines) => [keyMarker('BEGIN', 'EC '), ...lines].map((line, index) => `    ${index + 1}\t${line}`).join('\n'),
  (lines) => [...lines, keyMarker('END')].join('\n'),
];

export const secrets = [
  ...tokens.map(([prefix, secret], index) => ({
    text: (surroundings[index % surroundings.length] ?? '§').replace('§', prefix + secret),
    secret,
  })),
  ...placed.map(([line, secret]) => ({ text: line.replace('§', () => secret), secret })),
  ...keys.map((write) => {
    const lines = [...keyLines(6), `${random(18, base64)}==`];
    return { text: write(lines), secret: lines.join('\n') };
  }),
];
