/** A pattern that matches where any of its parts does. It takes its flags from the first. */
export function anyOf(first: RegExp, ...others: RegExp[]): RegExp {
  return new RegExp([first, ...others].map((part) => part.source).join('|'), first.flags);
}
