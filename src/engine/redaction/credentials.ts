import { type Span, tailSpan } from './span.ts';
import { isPlaceholder, looksGenerated } from './values.ts';

interface SecretSlot {
  /** Global. It ends with its only group, the value. */
  pattern: RegExp;
  isSecret?(value: string): boolean;
}

const isNotAWord = (value: string) =>
  !/^[A-Za-z][a-z_-]*[.,:;]?$|^[a-z]+(?:[A-Z][a-z]+)+$|^[A-Z_]+$|^base64$/.test(value.slice(0, 80));

const isNotItsName = (value: string) => !/^(?:password|pass|passwd|pwd|secret|token)$/i.test(value);

/** In `${NAME:-default}` the variable is a stand-in, but its default stands where a secret does. */
const withDefault = /^\$\{\w+:?[-=](?=[^{}]*\}$)/;

const places: SecretSlot[] = [
  // A password may hold an unescaped `@`, so it runs to the last one before the host. The colon of
  // `${USER:-app}` does not start one.
  {
    pattern: /:\/\/(?:\$\{[^{}\s]{1,100}\}|(?!\$\{)[^\s:/"'`]){0,200}:([^\s/"'`]{1,500})(?=@[\w[${<])/g,
    isSecret: isNotItsName,
  },
  { pattern: /:\/\/[\w.-]{0,200}:(?!\d{1,5}\/)([\w+=/]{12,500})(?=@\w)/g, isSecret: looksGenerated },
  { pattern: /:\/\/([\w-]{20,500})(?=(?::[\w-]{0,40})?@\w)/g, isSecret: looksGenerated },
  { pattern: /\w:([^\s:"'`]{3,200})(?=@(?:tcp|unix)\()/g, isSecret: isNotItsName },
  { pattern: /[?&]appid=([a-f0-9]{32})\b/gi },
  { pattern: /[?&]code=([\w%=-]{30,2000})/g, isSecret: looksGenerated },
  { pattern: /(?:infura\.io|alchemy\.com)\/v\d\/([\w-]{20,200})/g },
  { pattern: /hooks\.slack\.com\/(?:services|workflows|triggers)\/([\w/]{20,16000})/g },
  { pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{1,30}\/([\w-]{20,16000})/g },
  {
    pattern:
      /authorization\\?["']?\]?[ \t]?[:=,][ \t]?\\?["'`]?(?:Bearer|Basic|Token|Bot|ApiKey|Negotiate) ([\w.~+/=|:-]{4,16000})/gi,
    isSecret: isNotAWord,
  },
  { pattern: /\bBearer ([\w.~+/=|-]{16,16000})/gi, isSecret: looksGenerated },
  {
    pattern: /(?:\b(?:Set-)?Cookie\\?["']?: ?\\?["']?| (?:-b|--cookie) ["'])([\w.-]{1,80}=[^\r\n"'\\]{8,16000})/gi,
    isSecret: (value) => !/[$<{]/.test(value),
  },
  {
    pattern:
      /\bcurl\b[^\n|;]{0,300}? (?:-u ?|--user[ =])["']?(?:\$\{[^{}\s]{1,100}\}|(?!\$\{)[^\s:"']){0,100}:([^\s"']+)/g,
  },
  { pattern: /\b(?:mysql|mysqldump|mysqladmin|mariadb)\b[^\n|;]{0,200}? -p["']?([^\s"']{3,16000})/g },
  {
    pattern:
      /\b(?:sshpass|(?:(?:docker|podman|az|oc|cf) login|mongo(?:sh|dump|restore)?)\b[^\n|;]{0,200}?) -p ?["']?([^\s"']{3,16000})/g,
  },
  { pattern: /\b(?:sqlcmd|bcp|zip|unzip|mosquitto_[ps]ub)\b[^\n|;]{0,200}? -P ["']?([^\s"']{3,16000})/g },
  { pattern: /\bldap(?:search|add|modify|whoami)\b[^\n|;]{0,200}? -w ["']?([^\s"']{3,16000})/g },
  { pattern: /\bhtpasswd -[a-zA-Z]{0,4}b[a-zA-Z]{0,4} (?:[^\s|;>]{1,200} ){1,2}["']?([^\s"'|;>&]{3,200})/g },
  { pattern: /\bredis-cli\b[^\n|;]{0,200}? -a ["']?([^\s"']{3,16000})/g },
  {
    pattern:
      /(?: -(?:src|dest)?(?:store|key)pass|(?<![\w-])(?:requirepass|masterauth|rootpw|bindpw)) ["']?([^\s"']{6,16000})/g,
    isSecret: isNotAWord,
  },
  {
    pattern:
      /\b(?:echo|printf)(?: -n)? ["']?([^\s"'|]{4,2000})(?=["']? ?\| ?(?:[^\n|;]{0,200}--(?:password-stdin|with-token)|sudo -S|chpasswd))/g,
  },
  { pattern: /\b(?:IDENTIFIED BY|(?:WITH|ENCRYPTED|LOGIN) PASSWORD) '([^'\n]{1,200})(?=')/gi },
  { pattern: /\bmachine \S{1,200}\s{1,20}login \S{1,200}\s{1,20}password (\S+)/g },
  // A line of `.pgpass`, and the private part of a JSON web key.
  { pattern: /^[\w.*-]{1,200}:5432:[\w*-]{1,64}:[\w*-]{1,64}:(\S{1,200})/gm },
  { pattern: /"(?:[kdpq]|d[pq]|qi)": ?"([\w-]{40,2000})(?=")/g, isSecret: looksGenerated },
  { pattern: /\bpass(?:word|phrase) is ["']([^"'\n]{4,200})(?=["'])/gi },
  // A token that is told has no shape to go by, but only a value can follow "is".
  {
    pattern:
      /\b(?:password|passphrase|secret|token|key) (?:is|was):? ["'`]?([!#-&*-Z^_a-z~]{11,200}[\w!#$%*=])(?![\w([])/gi,
    isSecret: looksGenerated,
  },
];

/** Secrets known by where they stand: in a URL, a header, a command or a file of a known form. */
export function findCredentials(text: string): Span[] {
  const spans: Span[] = [];
  for (const { pattern, isSecret } of places) {
    for (const match of text.matchAll(pattern)) {
      const [start, end] = tailSpan(match, match[1] ?? '');
      const opening = withDefault.exec(text.slice(start, end))?.[0];
      const span: Span = opening ? [start + opening.length, end - '}'.length] : [start, end];
      const value = text.slice(...span);
      if (!isPlaceholder(value) && (isSecret?.(value) ?? true)) spans.push(span);
    }
  }
  return spans;
}
