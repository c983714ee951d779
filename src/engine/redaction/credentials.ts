import { type Span, tailSpan } from './span.ts';
import { isPlaceholder, looksGenerated } from './values.ts';

interface Place {
  /** Global. It ends with its only group, the value. */
  pattern: RegExp;
  isSecret?(value: string): boolean;
}

const isNotAWord = (value: string) =>
  !/^[A-Za-z][a-z_-]*[.,:;]?$|^[a-z]+(?:[A-Z][a-z]+)+$|^[A-Z_]+$/.test(value.slice(0, 80));

const places: Place[] = [
  // A password may hold an unescaped `@`, so it runs to the last one before the host.
  {
    pattern: /:\/\/[^\s:/"'`]{0,200}:([^\s/"'`]{1,500})(?=@[\w[${<])/g,
    isSecret: (value) => !/^(?:password|pass|passwd|pwd|secret|token)$/i.test(value),
  },
  { pattern: /:\/\/[\w.-]{0,200}:(?!\d{1,5}\/)([\w+=/]{12,500})(?=@\w)/g, isSecret: looksGenerated },
  { pattern: /:\/\/([\w-]{20,500})(?=(?::[\w-]{0,40})?@\w)/g, isSecret: looksGenerated },
  { pattern: /hooks\.slack\.com\/(?:services|workflows|triggers)\/([\w/]{20,16000})/g },
  { pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{1,30}\/([\w-]{20,16000})/g },
  {
    pattern:
      /authorization\\?["']?\]?[ \t]?[:=,][ \t]?\\?["'`]?(?:Bearer|Basic|Token|Bot|ApiKey|Negotiate) ([\w.~+/=|:-]{4,16000})/gi,
    isSecret: isNotAWord,
  },
  { pattern: /\bBearer ([\w.~+/=|-]{16,16000})/gi, isSecret: looksGenerated },
  {
    pattern: /\b(?:Set-)?Cookie\\?["']?: ?\\?["']?([\w.-]{1,80}=[^\r\n"'\\]{8,16000})/gi,
    isSecret: (value) => !/[$<{]/.test(value),
  },
  { pattern: /\bcurl\b[^\n|;]{0,300}? (?:-u ?|--user[ =])["']?[^\s:"']{0,100}:([^\s"']+)/g },
  { pattern: /\b(?:mysql|mysqldump|mysqladmin|mariadb)\b[^\n|;]{0,200}? -p["']?([^\s"']{3,16000})/g },
  { pattern: /\b(?:sshpass|(?:docker|podman|az) login\b[^\n|;]{0,200}?) -p ?["']?([^\s"']{3,16000})/g },
  { pattern: /\bredis-cli\b[^\n|;]{0,200}? -a ["']?([^\s"']{3,16000})/g },
  { pattern: /\b(?:IDENTIFIED BY|(?:WITH|ENCRYPTED|LOGIN) PASSWORD) '([^'\n]{1,200})(?=')/gi },
  { pattern: /\bmachine \S{1,200}\s{1,20}login \S{1,200}\s{1,20}password (\S+)/g },
  // As people tell it: "the password is hunter22".
  {
    pattern:
      /(?:\b(?:password|passphrase|secret|token|api key) (?:is|was):? |(?:密碼|密码|金鑰|密钥)[ ]?[是為为:：][ ]?)["'`]?([!#-&*-_a-~]{5,200}[\w!#$%*=])(?![\w(])/gi,
    isSecret: (value) =>
      looksGenerated(value) ||
      (/\d/.test(value) && /^[A-Za-z]/.test(value) && !/[-_./]|^(?:base|sha|utf|argon)\d/i.test(value)),
  },
];

/** Secrets known by where they stand: in a URL, a header, a command's option or a sentence. */
export function findCredentials(text: string): Span[] {
  const spans: Span[] = [];
  for (const { pattern, isSecret } of places) {
    for (const match of text.matchAll(pattern)) {
      const value = match[1] ?? '';
      if (!isPlaceholder(value) && (isSecret?.(value) ?? true)) spans.push(tailSpan(match, value));
    }
  }
  return spans;
}
