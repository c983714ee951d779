/** A pattern that matches where any of its parts does, in any case. */
export function anyOf(...parts: RegExp[]): RegExp {
  return new RegExp(parts.map((part) => part.source).join('|'), 'i');
}
