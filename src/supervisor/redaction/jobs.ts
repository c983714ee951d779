export { redact, redactDeep } from '../../engine/redaction/redact.ts';
