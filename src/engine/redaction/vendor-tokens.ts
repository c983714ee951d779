import type { Span } from './span.ts';

// A repeat that something must follow is bounded, so that a text full of prefixes cannot make the search quadratic.
const shapes = [
  /sk-(?:ant|proj|svcacct|admin|or|lf)-[\w-]{20,}/, // Anthropic, OpenAI, OpenRouter, Langfuse
  /sk-[A-Za-z0-9]{20,}/, // OpenAI and those who copy its form
  /(?:gsk_|xai-|pplx-|r8_|hf_)[A-Za-z0-9]{30,}/, // Groq, xAI, Perplexity, Replicate, Hugging Face
  /gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{30,}/,
  /gl(?:pat|dt|rt|ptt|cbt|oas)-[\w-]{20,}(?:\.[\w-]{2}\.[\w-]{9})?/, // GitLab
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}(?![A-Z0-9])/, // AWS
  /AIza[\w-]{35,}|ya29\.[\w.-]{30,}|GOCSPX-[\w-]{20,}|1\/\/0[\w-]{40,}/, // Google
  /(?:xox[abeoprs]|xapp)-[A-Za-z0-9-]{16,}/, // Slack
  /[sr]k_(?:live|test|prod)_[A-Za-z0-9]{16,}|whsec_[A-Za-z0-9+/=]{24,}/, // Stripe
  /npm_[A-Za-z0-9]{30,}|pypi-Ag[\w-]{40,}|rubygems_[a-f0-9]{48}|dckr_(?:pat|oat)_[\w-]{20,}/,
  /SG\.[\w-]{16,32}\.[\w-]{30,}|xkeysib-[\w-]{60,}|key-[a-f0-9]{32}\b|[a-f0-9]{32}-us\d{1,2}\b/, // Mail services
  /shp(?:at|ca|pa|ss)_[A-Za-z0-9]{32,}|sq0(?:atp|csp)-[\w-]{22,}/, // Shopify, Square
  /lin_(?:api|oauth)_[A-Za-z0-9]{32,}|(?:ntn|secret)_[A-Za-z0-9]{40,}|figd_[\w-]{36,}/, // Linear, Notion, Figma
  /ATATT3[\w=-]{40,}|PMAK-[a-f0-9-]{50,}|pat[A-Za-z0-9]{14}\.[a-f0-9]{64}/, // Atlassian, Postman, Airtable
  /do[opr]_v1_[a-f0-9]{64}|dapi[a-f0-9]{32}|nfp_[A-Za-z0-9]{36,}/, // DigitalOcean, Databricks, Netlify
  /sbp_[a-f0-9]{40}|sb_secret_[\w-]{20,}|pscale_(?:tkn|pw|oauth)_[\w-]{30,}/, // Supabase, PlanetScale
  /hv[sbr]\.[\w-]{24,}|[A-Za-z0-9]{14}\.atlasv1\.[\w=-]{50,}|dp\.(?:pt|st|sa|ct)\.[\w.-]{40,}/, // HashiCorp, Doppler
  /glsa_\w{32,}|glc_[A-Za-z0-9+/=]{32,}|sntry[su]_[\w+/=]{40,}|NRAK-[A-Z0-9]{27}/, // Grafana, Sentry, New Relic
  /ops_ey[\w+/=-]{60,}|AGE-SECRET-KEY-1[A-Z0-9]{50,}|tskey-[a-z]{3,8}-[\w-]{20,}/, // 1Password, age, Tailscale
  /SK[a-f0-9]{32}\b/, // Twilio
  /(?:bot)?\d{8,10}:AA[\w-]{32,}|[MNO][A-Za-z0-9]{23,25}\.[\w-]{6}\.[\w-]{27,}/, // Telegram, Discord
  /(?<![_-])eyJ[\w-]{8,}\.[\w-]{2,}(?:\.[\w-]+){0,3}/, // JSON web tokens, signed or encrypted
];

/** A token starts a word, or follows an escape that ends in a letter or digit: `\n`, `%3D`, a colour code. */
const wordStart = /(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|\[[\d;]{1,12}m)/;
/** An open repeat keeps a stack entry for each character, and overflows on a run of megabytes. */
const anyShape = shapes.map((shape) => shape.source.replaceAll(',}', ',16000}')).join('|');
const vendorToken = new RegExp(`${wordStart.source}(?:${anyShape})`, 'g');

/** `sk-ant-your-key-goes-here` and `ghp_xxxxxxxx` are documentation. */
const madeOfWords = /^(?:[a-z]{1,14}\d{0,2}[_-])+[a-z]{1,14}$|(?:x{16}|X{16})$/;
const longestExample = 120;

export function findVendorTokens(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: token, index } of text.matchAll(vendorToken)) {
    if (token.length > longestExample || !madeOfWords.test(token)) spans.push([index, index + token.length]);
  }
  return spans;
}
